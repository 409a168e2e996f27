find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(media REQUIRED IMPORTED_TARGET libexif stb)
find_package(SQLite3 3.36 REQUIRED)
find_package(Threads REQUIRED)
find_package(utf8cpp CONFIG REQUIRED)
# The versions are asked of pkg-config, since the CMake package of Debian's SDL2_image reports none.
if(NOT FRUITDROP_PORTABLE)
    pkg_check_modules(sdl_versions REQUIRED sdl2>=2.24 SDL2_image>=2.6 SDL2_ttf>=2.20)
endif()
find_package(SDL2 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_ttf CONFIG REQUIRED)
# A release links the static libraries, whose targets have other names.
foreach(library SDL2 SDL2_image SDL2_ttf)
    set(shared ${library}::${library})
    list(APPEND sdl_libraries $<IF:$<TARGET_EXISTS:${shared}>,${shared},${shared}-static>)
endforeach()
# The target gained its namespace in utfcpp 4.
set(utf8_library $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>)

# A part is a library, which may include only the parts that it links. scripts/layers.py checks that.
function(add_part name patterns)
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    add_library(fruitdrop_${name} STATIC ${sources})
    add_library(fruitdrop::${name} ALIAS fruitdrop_${name})
    target_include_directories(fruitdrop_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(fruitdrop_${name} ${ARGN})
endfunction()

add_part(core core/*.cpp)
target_include_directories(fruitdrop_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(fruitdrop_core PUBLIC cxx_std_20)

add_part(pieces pieces/*.cpp PUBLIC fruitdrop::core)
add_part(base base/*.cpp PUBLIC fruitdrop::core fmt::fmt PRIVATE ${utf8_library})
target_compile_definitions(fruitdrop_base PRIVATE FRUITDROP_ASSETS_FROM_BIN="${assets_from_bin}")
# windows.h would otherwise lend its macros to the other files.
set_property(SOURCE base/platform.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ${WIN32})
add_part(solver solver/*.cpp PUBLIC fruitdrop::core Threads::Threads)
set_property(SOURCE solver/kernel_portable.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
embed_file(fruitdrop_solver ${PROJECT_SOURCE_DIR}/assets/solver/network.bin)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    target_compile_definitions(fruitdrop_solver PRIVATE FRUITDROP_HAS_AVX)
    set(avx_kernels solver/kernel_avx2.cpp solver/kernel_avx512.cpp)
    set_property(SOURCE ${avx_kernels} PROPERTY COMPILE_OPTIONS -mavx2 -mbmi2 -mpopcnt -mtune=znver3)
    set_property(SOURCE solver/kernel_avx512.cpp APPEND PROPERTY COMPILE_OPTIONS
                 -mavx512vl -mavx512bw -mavx512dq -mavx512vnni -mavx512vpopcntdq)
    if(MINGW)
        # GCC cannot align the stack to 32 bytes on Windows, yet spills vectors as if it had (GCC bug 54412).
        set_property(SOURCE ${avx_kernels} APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
    endif()
endif()
add_part(store store/*.cpp PUBLIC fruitdrop::base Threads::Threads PRIVATE SQLite::SQLite3)
add_part(engine engine/*.cpp PUBLIC fruitdrop::store fruitdrop::pieces)
file(GLOB_RECURSE games CONFIGURE_DEPENDS games/*.cpp)
set(views ${games})
set(searches ${games})
list(FILTER views INCLUDE REGEX "/games/[^/]+/view/")
list(FILTER searches INCLUDE REGEX "/solver[^/]*$")
list(REMOVE_ITEM games ${views} ${searches})
add_part(games "${games}" PUBLIC fruitdrop::engine fruitdrop::solver
         PRIVATE nlohmann_json::nlohmann_json ${utf8_library})
# The games' own searches are compiled apart, since they alone need full optimisation.
add_library(fruitdrop_searches OBJECT ${searches})
target_link_libraries(fruitdrop_searches PRIVATE fruitdrop::engine)
target_sources(fruitdrop_games PRIVATE $<TARGET_OBJECTS:fruitdrop_searches>)
add_part(ui ui/*.cpp PUBLIC fruitdrop::base ${sdl_libraries} PRIVATE PkgConfig::media)
# SDL.h would otherwise bring in every vector intrinsic, which is most of its weight, and rename main.
target_compile_definitions(fruitdrop_ui PUBLIC SDL_DISABLE_IMMINTRIN_H SDL_MAIN_HANDLED)
target_compile_definitions(fruitdrop_ui PRIVATE FRUITDROP_WEB_ADDRESS="${FRUITDROP_WEB_ADDRESS}")
add_part(shell "shell/*.cpp;shell/*/*.cpp" PUBLIC fruitdrop::engine fruitdrop::ui
         PRIVATE nlohmann_json::nlohmann_json)
add_part(views "${views}" PUBLIC fruitdrop::games fruitdrop::shell)
add_part(cli cli/*.cpp PUBLIC fruitdrop::views PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(fruitdrop_cli PRIVATE FRUITDROP_VERSION="${PROJECT_VERSION}")

foreach(part base store engine games shell views cli)
    target_compile_options(fruitdrop_${part} PRIVATE ${release_O1})
endforeach()
target_compile_options(fruitdrop_ui PRIVATE ${release_O2})

# Under a sanitizer, the tests would spend longer in these three than it takes to optimise them.
if(FRUITDROP_SANITIZERS)
    target_compile_options(fruitdrop_core PRIVATE -O1)
    target_compile_options(fruitdrop_pieces PRIVATE -O1)
    target_compile_options(fruitdrop_searches PRIVATE -O1)
endif()

# The browser's front end is built only for the browser, but the linter has a command for it everywhere.
add_library(fruitdrop_web OBJECT EXCLUDE_FROM_ALL web/browser.cpp web/sound_device.cpp)
target_link_libraries(fruitdrop_web PUBLIC fruitdrop::views PRIVATE nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
    set_target_properties(fruitdrop_cli PROPERTIES EXCLUDE_FROM_ALL ON)
    add_executable(fruitdrop cli/game_list.cpp)
    target_link_libraries(fruitdrop PRIVATE fruitdrop_web)
else()
    add_executable(fruitdrop main.cpp)
    target_link_libraries(fruitdrop PRIVATE fruitdrop::cli)
endif()
add_dependencies(fruitdrop translations)
if(FRUITDROP_PORTABLE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(fruitdrop PRIVATE ${PROJECT_SOURCE_DIR}/packaging/linux/older_glibc.cpp)
endif()
