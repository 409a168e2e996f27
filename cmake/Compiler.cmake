set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a small file's compile time goes on the standard library's templates, so the files of each target
# are compiled as one. They therefore cannot share a file-local name within a namespace.
option(CMAKE_UNITY_BUILD "Compile the sources of each target as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files to compile as one; 0 for all of a target's")
# This lets Make compile a library while those that it links are still being built.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Flags for code that does not repay the compile time of a release build's full optimisation.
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

if(FRUITDROP_SANITIZERS)
    add_compile_options(-fsanitize=${FRUITDROP_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${FRUITDROP_SANITIZERS})
endif()
