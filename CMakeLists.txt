cmake_minimum_required(VERSION 3.22)
project(fruitdrop VERSION 1.0.0 DESCRIPTION "Pop groups of like fruit to clear the board" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(FRUITDROP_BENCHMARKS "Build the benchmarks and the developers' tools" OFF)
option(FRUITDROP_WERROR "Treat warnings as errors" OFF)
set(FRUITDROP_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Assets.cmake)

add_subdirectory(src)
include(cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
if(FRUITDROP_BENCHMARKS)
    add_subdirectory(bench)
    add_subdirectory(tools)
endif()
