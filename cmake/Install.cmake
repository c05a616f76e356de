# What `cmake --install` and the Debian package hold. The shaders and fonts are inside the program.
install(TARGETS tilescope)
install(DIRECTORY samples/lost samples/tilemap DESTINATION ${CMAKE_INSTALL_DATADIR}/tilescope/samples)
install(FILES app/desktop/tilescope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES app/desktop/tilescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES docs/tilescope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN *.1 EXCLUDE)
install(FILES third_party/NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The licence of everything that is compiled into the program, from the package that it was built with.
foreach(package fonts-inter fonts-dejavu-core libimgui-dev libglm-dev nlohmann-json3-dev libcli11-dev python3-glad libstb-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${package}.txt OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tilescope maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Opens exports of Lost Editor and tilemap-editor, draws them exactly, checks them,
and debugs their collision and animation data, in a window or with no display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The drivers are loaded at run time, so no tool finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl-mesa0, libglx-mesa0, libgl1-mesa-dri")
include(CPack)
