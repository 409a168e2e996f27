install(TARGETS fruitdrop COMPONENT game)
install(DIRECTORY ${built_assets}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/fruitdrop COMPONENT game)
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

if(NOT FRUITDROP_PORTABLE)
    include(cmake/Desktop.cmake)
endif()
