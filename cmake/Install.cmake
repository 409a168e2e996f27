install(TARGETS fruitdrop COMPONENT game)
install(DIRECTORY ${built_assets}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/fruitdrop COMPONENT game)
install(FILES packaging/fruitdrop.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
install(FILES packaging/org.fruitdrop.FruitDrop.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
        COMPONENT game)
install(FILES assets/sprites/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME fruitdrop.svg COMPONENT game)
install(FILES packaging/fruitdrop.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT game)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT game)
if(FRUITDROP_FONT_LICENSE)
    install(FILES ${FRUITDROP_FONT_LICENSE} DESTINATION ${CMAKE_INSTALL_DATADIR}/fruitdrop
            RENAME font-license.txt COMPONENT game)
else()
    message(WARNING "No licence was found for the font. Give -DFRUITDROP_FONT_LICENSE=FILE before you ship it.")
endif()

# Other programs use the core through find_package(fruitdrop) and the target fruitdrop::core.
set_target_properties(fruitdrop_core PROPERTIES EXPORT_NAME core)
install(TARGETS fruitdrop_core EXPORT fruitdrop-config COMPONENT library)
install(DIRECTORY include/ TYPE INCLUDE COMPONENT library)
install(EXPORT fruitdrop-config NAMESPACE fruitdrop:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fruitdrop
        COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};fruitdrop;game;/")
set(CPACK_PACKAGE_CONTACT "The Fruit Drop developers")
set(CPACK_PACKAGE_DESCRIPTION
    "A tile-clearing puzzle of the SameGame and Jawbreaker family, with seven\nrule sets, a coach, unlimited undo and five smaller puzzles.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
