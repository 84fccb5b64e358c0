# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

install(TARGETS orrery)
install(FILES deploy/package/orrery.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME orrery)
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples scenarios TYPE DOC)

# These two depend on the prefix, which may be given only when installing.
install(CODE "
  set(source [[${PROJECT_SOURCE_DIR}]])
  set(staging [[${PROJECT_BINARY_DIR}/staging]])
  set(program [[$<TARGET_FILE:orrery>]])
  set(version [[${PROJECT_VERSION}]])
  include([[${CMAKE_CURRENT_LIST_DIR}/stage_package.cmake]])")
install(FILES ${PROJECT_BINARY_DIR}/staging/orrery.service DESTINATION lib/systemd/system)
install(FILES ${PROJECT_BINARY_DIR}/staging/orrery.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Orrery maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Minecraft Java Edition server for many worlds")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Each world has a tick of its own, so a crash or a slow world costs only that world.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/deploy/package/postinst ${PROJECT_SOURCE_DIR}/deploy/package/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
