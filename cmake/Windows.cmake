# Windows decides at link time whether a program has a console, so the same code is linked once each way.
add_executable(fruitdrop_window WIN32 src/main.cpp)
set_target_properties(fruitdrop_window PROPERTIES OUTPUT_NAME "Fruit Drop")
target_link_libraries(fruitdrop_window PRIVATE fruitdrop::cli)
install(TARGETS fruitdrop_window COMPONENT game)

enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${PROJECT_SOURCE_DIR}/assets/sprites/icon.svg)
foreach(side 16 24 32 48 64 256)
    add_custom_command(OUTPUT icon-${side}.png DEPENDS ${icon}
                       COMMAND ${RSVG_CONVERT} -w ${side} -o icon-${side}.png ${icon})
    list(APPEND icon_pictures icon-${side}.png)
endforeach()
list(POP_BACK icon_pictures largest)
add_custom_command(OUTPUT fruitdrop.ico DEPENDS ${icon_pictures} ${largest}
                   COMMAND ${ICOTOOL} --create -o fruitdrop.ico ${icon_pictures} --raw=${largest})

configure_file(packaging/windows/fruitdrop.manifest fruitdrop.manifest COPYONLY)
configure_file(packaging/windows/fruitdrop.rc.in fruitdrop.rc @ONLY)
add_library(fruitdrop_resources OBJECT ${PROJECT_BINARY_DIR}/fruitdrop.rc fruitdrop.ico)
set_property(SOURCE ${PROJECT_BINARY_DIR}/fruitdrop.rc PROPERTY OBJECT_DEPENDS
             ${PROJECT_BINARY_DIR}/fruitdrop.ico ${PROJECT_BINARY_DIR}/fruitdrop.manifest)
target_link_libraries(fruitdrop PRIVATE fruitdrop_resources)
target_link_libraries(fruitdrop_window PRIVATE fruitdrop_resources)
