find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(Intl REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(photos REQUIRED IMPORTED_TARGET libexif stb)
find_package(SQLite3 3.36 REQUIRED)
find_package(Threads REQUIRED)
find_package(utf8cpp CONFIG REQUIRED)
# No versions here: Debian's SDL2_image reports none. The sources assert them.
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
# The target gained its namespace in utfcpp 4.
set(utf8_library $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)

# A part is a folder and a library. It may include only the parts that it links.
function(add_part name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(fruitdrop_${name} STATIC ${sources})
    add_library(fruitdrop::${name} ALIAS fruitdrop_${name})
    target_include_directories(fruitdrop_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(fruitdrop_${name} ${ARGN})
    compile_by_folder(fruitdrop_${name})
endfunction()

add_part(core)
target_include_directories(fruitdrop_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(fruitdrop_core PUBLIC cxx_std_20)

add_part(text PUBLIC fmt::fmt Intl::Intl PRIVATE ${utf8_library})
add_part(formats PUBLIC fruitdrop::core fruitdrop::text PRIVATE nlohmann_json::nlohmann_json ${utf8_library})
add_part(solver PUBLIC fruitdrop::core Threads::Threads)
# The kernel's vectors never cross a file's edge, so how they would be passed does not matter.
set_property(SOURCE solver/kernel_portable.cpp solver/kernel_avx2.cpp PROPERTY COMPILE_OPTIONS -Wno-psabi)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    target_compile_definitions(fruitdrop_solver PRIVATE FRUITDROP_HAS_AVX2)
    set_property(SOURCE solver/kernel_avx2.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mbmi2 -mpopcnt -mtune=znver3)
endif()
add_part(puzzles PUBLIC fruitdrop::formats)
add_part(store PUBLIC fruitdrop::text Threads::Threads PRIVATE SQLite::SQLite3)
add_part(play PUBLIC fruitdrop::formats fruitdrop::puzzles fruitdrop::solver fruitdrop::store)
add_part(ui PUBLIC fruitdrop::core fruitdrop::text SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer
                   SDL2_ttf::SDL2_ttf PRIVATE PkgConfig::photos)
add_part(app PUBLIC fruitdrop::play fruitdrop::ui)
target_compile_definitions(fruitdrop_app PRIVATE FRUITDROP_ASSETS_FROM_BIN="${assets_from_bin}")
add_part(cli PUBLIC fruitdrop::app PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(fruitdrop_cli PRIVATE FRUITDROP_VERSION="${PROJECT_VERSION}")

add_executable(fruitdrop main.cpp)
target_link_libraries(fruitdrop PRIVATE fruitdrop::cli)
