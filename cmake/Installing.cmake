include(GNUInstallDirs)

install(TARGETS spolvero)

# The compiler may be newer than the system, whose C++ runtime then lacks what the program calls.
if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    foreach(library libstdc++.so.6 libgcc_s.so.1)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
            OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        file(REAL_PATH ${found} found)
        if(NOT found MATCHES "^(/usr)?/lib(64)?/")
            set(stripped ${PROJECT_BINARY_DIR}/runtime/${library})
            file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/runtime)
            execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped} ${found} COMMAND_ERROR_IS_FATAL ANY)
            install(FILES ${stripped} DESTINATION lib/spolvero)
            set_target_properties(spolvero PROPERTIES INSTALL_RPATH $ORIGIN/../lib/spolvero)
        endif()
    endforeach()
endif()

install(FILES packaging/spolvero.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/spolvero.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/spolvero.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES core/camera/spolvero_lens.h TYPE INCLUDE)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/spolvero)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/spolvero)

# The program writes its own man page, so that each option is defined once.
set(man_page ${PROJECT_BINARY_DIR}/spolvero.1)
install(CODE "
    execute_process(COMMAND \"$<TARGET_FILE:spolvero>\" --man-page OUTPUT_FILE \"${man_page}\" COMMAND_ERROR_IS_FATAL ANY)
    file(ARCHIVE_CREATE OUTPUT \"${man_page}.gz\" PATHS \"${man_page}\" FORMAT raw COMPRESSION GZip)
")
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spolvero)
set(CPACK_PACKAGE_CONTACT "The Spolvero project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Texture painter that projects photos onto 3D models")
set(CPACK_PACKAGE_DESCRIPTION "Project photos onto 3D models through any lens, paint on them in layers,
and export the baked UV textures. It needs OpenGL 4.1 but no GPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What libepoxy and Qt load while the program runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libegl1, libegl-mesa0, libgl1, libopengl0, libgl1-mesa-dri, qt6-qpa-plugins, libqt6svg6, fonts-dejavu-core, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, qt6-wayland")
include(CPack)
