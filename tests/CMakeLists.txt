find_package(Catch2 CONFIG REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp support/*.cpp)
add_executable(fruitdrop_tests ${sources})
compile_by_folder(fruitdrop_tests)
target_include_directories(fruitdrop_tests PRIVATE .)
target_link_libraries(fruitdrop_tests PRIVATE fruitdrop::cli Catch2::Catch2WithMain)
if(NOT FRUITDROP_SANITIZERS AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Optimising Catch2's macros takes longer than running them.
    target_compile_options(fruitdrop_tests PRIVATE -O0)
endif()
target_compile_definitions(fruitdrop_tests PRIVATE FRUITDROP_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/store/fixtures")
# Off the developer's own display, where they would take the clipboard and D-Bus would count as a leak.
catch_discover_tests(fruitdrop_tests PROPERTIES TIMEOUT 300 ENVIRONMENT SDL_VIDEODRIVER=offscreen)

# These run the built program as a user would.
file(GLOB system_tests CONFIGURE_DEPENDS system/*_test.sh)
foreach(script IN LISTS system_tests)
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR})
    set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 300)
endforeach()

add_subdirectory(fuzz)
