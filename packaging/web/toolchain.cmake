# Emscripten, with threads, exceptions and vectors. packaging/web/toolchain installs it, and sets the variable.
include($ENV{FRUITDROP_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_C_FLAGS_INIT "-pthread -fwasm-exceptions -msimd128")
# The experimental part of libc++ has std::jthread.
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fexperimental-library")
list(APPEND CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
