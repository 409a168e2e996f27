find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(fruitdrop_bench ${sources})
target_include_directories(fruitdrop_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(fruitdrop_bench PRIVATE fruitdrop::cli benchmark::benchmark_main)

add_executable(fruitdrop_fill_store fill_store.cpp)
target_link_libraries(fruitdrop_fill_store PRIVATE fruitdrop::games)

add_executable(solver_strength solver_strength.cpp)
target_link_libraries(solver_strength PRIVATE fruitdrop::games)
