find_package(Catch2 CONFIG REQUIRED)
include(Catch)

set(FRUITDROP_TESTS "*_test.cpp;*_test.sh" CACHE STRING "Patterns for the test files to build and run")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${FRUITDROP_TESTS} support/*.cpp)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/(system/[^/]*|posix_test.cpp)$")
else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
endif()
set(system_tests ${sources})
list(FILTER system_tests INCLUDE REGEX "\\.sh$")
list(FILTER sources INCLUDE REGEX "\\.cpp$")

add_executable(fruitdrop_tests ${sources})
target_include_directories(fruitdrop_tests PRIVATE . ${PROJECT_SOURCE_DIR})
target_link_libraries(fruitdrop_tests PRIVATE fruitdrop::cli Catch2::Catch2WithMain
                                              $<TARGET_NAME_IF_EXISTS:fruitdrop_resources>)
# Optimising Catch2's macros takes longer than running them.
target_compile_options(fruitdrop_tests PRIVATE ${release_O0})
if(MINGW)
    # GNU ld takes minutes over the sections of unoptimised code for Windows.
    target_link_options(fruitdrop_tests PRIVATE -fno-use-linker-plugin
                        -wrapper ${CMAKE_CURRENT_SOURCE_DIR}/windows/link-with-lld)
endif()
# The tests are compiled in two halves, one for each core of a small machine.
list(LENGTH sources count)
math(EXPR half "(${count} + 1) / 2")
set_target_properties(fruitdrop_tests PROPERTIES UNITY_BUILD_BATCH_SIZE ${half})
target_compile_definitions(fruitdrop_tests PRIVATE FRUITDROP_SOURCE="${PROJECT_SOURCE_DIR}")
# A sweep repeats one path many times, which takes minutes under the sanitizers.
if(FRUITDROP_SANITIZERS)
    set(chosen TEST_SPEC "~[sweep]")
endif()
# Off the developer's own display, where they would take the clipboard and D-Bus would count as a leak.
catch_discover_tests(fruitdrop_tests ${chosen} PROPERTIES TIMEOUT 300 ENVIRONMENT SDL_VIDEODRIVER=offscreen)

# These run the built program as a user would.
foreach(script IN LISTS system_tests)
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()

add_subdirectory(fuzz)
