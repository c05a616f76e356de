# A Windows program either has a console or has none, and a shell waits only for one that has. So it is linked twice:
# tilescope.exe for a double click, and tilescope.com, which is what a shell takes `tilescope` to mean.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/tilescope.ico)
foreach(side 16 24 32 48 64 256)
    list(APPEND draw_icons COMMAND ${RSVG_CONVERT} -w ${side} -o icon${side}.png ${CMAKE_CURRENT_LIST_DIR}/tilescope.svg)
    list(APPEND icons icon${side}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_icons} COMMAND ${ICOTOOL} -c -o ${icon} ${icons}
                   DEPENDS ${CMAKE_CURRENT_LIST_DIR}/tilescope.svg VERBATIM)

configure_file(${CMAKE_CURRENT_LIST_DIR}/tilescope.rc.in tilescope.rc)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/tilescope.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/tilescope.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_LIST_DIR}/tilescope.manifest")

set_target_properties(tilescope PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(tilescope PRIVATE resources)
add_executable(tilescope_console main.cpp)
set_target_properties(tilescope_console PROPERTIES OUTPUT_NAME tilescope SUFFIX .com)
target_link_libraries(tilescope_console PRIVATE app resources)
