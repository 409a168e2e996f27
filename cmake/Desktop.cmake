# Installs what a Linux desktop and Debian expect beside the game, and describes the .deb that holds it all.

# The project has no address of its own, so the defaults are in a domain that is reserved for examples.
set(FRUITDROP_HOMEPAGE "https://fruitdrop.example" CACHE STRING "The page that software centres link to")
set(FRUITDROP_PICTURES ${FRUITDROP_HOMEPAGE}/docs/pictures CACHE STRING "Where docs/pictures is served")
set(FRUITDROP_CONTACT "maintainers@fruitdrop.example" CACHE STRING "The .deb's maintainer address")
set(maintainer "The Fruit Drop developers <${FRUITDROP_CONTACT}>")
string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)

set(made ${PROJECT_BINARY_DIR}/packaging)
set(metainfo org.fruitdrop.FruitDrop.metainfo.xml)
configure_file(packaging/linux/${metainfo}.in ${made}/${metainfo} @ONLY)
configure_file(packaging/linux/changelog.in ${made}/changelog @ONLY)
configure_file(packaging/linux/fruitdrop.6 ${made}/fruitdrop.6 COPYONLY)
configure_file(CHANGELOG.md ${made}/CHANGELOG.md COPYONLY)
execute_process(COMMAND gzip --best --no-name --force changelog fruitdrop.6 CHANGELOG.md
                WORKING_DIRECTORY ${made} COMMAND_ERROR_IS_FATAL ANY)

# These libraries are compiled into the program from their headers, so their notices have to go with it.
file(READ LICENSE notices)
foreach(package libcli11-dev nlohmann-json3-dev libutfcpp-dev libfmt-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        file(READ /usr/share/doc/${package}/copyright notice)
        string(APPEND notices "\n\nThe program includes code from ${package}, whose notice follows.\n\n${notice}")
    else()
        message(STATUS "Debian's notice for ${package} was not found. Add its licence before you ship this build.")
    endif()
endforeach()
file(WRITE ${made}/copyright "${notices}")

install(FILES packaging/linux/fruitdrop.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
install(FILES ${made}/${metainfo} DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT game)
install(FILES assets/sprites/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME fruitdrop.svg COMPONENT game)
install(FILES ${made}/fruitdrop.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)
install(FILES ${made}/changelog.gz ${made}/CHANGELOG.md.gz ${made}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}
        COMPONENT game)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};fruitdrop;game;/")
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION
    "A tile-clearing puzzle of the SameGame and Jawbreaker family, with seven\nrule sets, a coach, unlimited undo and five smaller puzzles.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would move the program to /usr/games, and scripts expect it in /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
