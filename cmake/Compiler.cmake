set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a small file's compile time goes on the standard library's templates, so the files of each target
# are compiled as one. They therefore cannot share a file-local name within a namespace.
option(CMAKE_UNITY_BUILD "Compile the sources of each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files to compile as one; 0 for all of a target's")
# Optimised dependencies let Make compile a library while those that it links are still being built.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# These flags are for code that does not repay the compile time of a release build's full optimisation.
foreach(level 0 1 2)
    set(release_O${level} $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O${level}>)
endforeach()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wnon-virtual-dtor
                        -Woverloaded-virtual -Wimplicit-fallthrough)
    # Designated initializers leave members out on purpose.
    add_compile_options(-Wno-missing-field-initializers)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
        # GCC 12 reports an overlap in "literal" + std::string (GCC bug 105651).
        add_compile_options(-Wno-restrict)
    endif()
    if(FRUITDROP_WERROR)
        add_compile_options(-Werror)
    endif()
endif()

if(FRUITDROP_PORTABLE)
    add_link_options(-static-libgcc -static-libstdc++ -Wl,--gc-sections)
endif()
if(WIN32)
    # The threads get the 8 MiB of stack that they have on Linux, which the depth-first searches count on.
    add_link_options(-static -Wl,--stack,8388608)
    # Unity builds have more sections than the usual object format can count.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    # MinGW's older libstdc++ gives a path's name as UTF-8, but takes one in the C locale's encoding. A
    # patched copy of its header makes it read every string that becomes a path as UTF-8.
    find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(READ ${path_header} header)
    string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>"
           header "${header}")
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "${header}")
    include_directories(SYSTEM BEFORE ${PROJECT_BINARY_DIR}/mended)
endif()

if(FRUITDROP_SANITIZERS)
    add_compile_options(-fsanitize=${FRUITDROP_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FRUITDROP_SANITIZERS})
    add_compile_definitions(FRUITDROP_SANITIZED)
endif()
