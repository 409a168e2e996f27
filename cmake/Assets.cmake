# The build folder is laid out as an installation is, so the game finds its files in one way only.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(RELATIVE_PATH assets_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/fruitdrop)
cmake_path(SET built_assets NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${assets_from_bin})

find_file(FRUITDROP_FONT Quicksand-Bold.ttf
          PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
          PATH_SUFFIXES truetype/quicksand quicksand TTF
          NO_CMAKE_FIND_ROOT_PATH DOC "The font to ship: Quicksand Bold")
if(NOT FRUITDROP_FONT)
    message(FATAL_ERROR "Quicksand was not found. Install fonts-quicksand, or give -DFRUITDROP_FONT=FILE.ttf.")
endif()
cmake_path(GET FRUITDROP_FONT PARENT_PATH font_folder)
find_file(FRUITDROP_FONT_LICENSE NAMES OFL.txt copyright
          PATHS ${font_folder} /usr/share/doc/fonts-quicksand NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "The licence to ship with the font")

configure_file(${FRUITDROP_FONT} ${built_assets}/font.ttf COPYONLY NO_SOURCE_PERMISSIONS)
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
     assets/journey.txt assets/faces/* assets/levels/* assets/puzzles/* assets/music/*
     assets/pictures/* assets/places/* assets/sounds/* assets/sprites/* assets/themes/*)
foreach(asset IN LISTS asset_files)
    configure_file(assets/${asset} ${built_assets}/${asset} COPYONLY)
endforeach()

find_package(Gettext REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS assets/translations/*.po)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(folder ${built_assets}/locale/${language}/LC_MESSAGES)
    file(MAKE_DIRECTORY ${folder})
    add_custom_command(OUTPUT ${folder}/fruitdrop.mo DEPENDS ${translation}
                       COMMAND ${GETTEXT_MSGFMT_EXECUTABLE} --endianness=little -o ${folder}/fruitdrop.mo ${translation})
    list(APPEND catalogues ${folder}/fruitdrop.mo)
endforeach()
add_custom_target(translations ALL DEPENDS ${catalogues})
