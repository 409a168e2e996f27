find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fruitdrop_bench ${sources})
target_link_libraries(fruitdrop_bench PRIVATE fruitdrop::app benchmark::benchmark_main)
