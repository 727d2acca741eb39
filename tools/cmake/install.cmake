# What is baked by the build, what is installed, and the Debian package.

# `ready` is all that running the program needs.
add_custom_target(ready ALL)
add_dependencies(ready wardsim)
if(WARDSIM_BAKE)
  file(GLOB_RECURSE content CONFIGURE_DEPENDS assets/*.xml)
  add_custom_command(OUTPUT baked-art.stamp DEPENDS wardsim ${content} VERBATIM COMMENT "Baking the default ward"
                     COMMAND wardsim bake --out baked-art COMMAND ${CMAKE_COMMAND} -E touch baked-art.stamp)
  target_sources(ready PRIVATE ${PROJECT_BINARY_DIR}/baked-art.stamp)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/baked-art DESTINATION share/wardsim)
endif()

# Not GNUInstallDirs: the program finds share/wardsim from where it is, so the prefix can be anywhere, and moved.
set(packaging ${PROJECT_SOURCE_DIR}/tools/packaging)
configure_file(${packaging}/wardsim.1.in wardsim.1 @ONLY)
install(TARGETS wardsim DESTINATION bin)
install(DIRECTORY assets scenarios sensorlogs DESTINATION share/wardsim)
install(DIRECTORY docs/examples DESTINATION share/wardsim/docs)
install(DIRECTORY docs DESTINATION share/doc/wardsim)
install(FILES README.md LICENSE DESTINATION share/doc/wardsim)
install(FILES sensorlogs/README.md DESTINATION share/doc/wardsim/sensorlogs)
install(FILES LICENSE DESTINATION share/doc/wardsim RENAME copyright)
install(FILES ${packaging}/wardsim.desktop DESTINATION share/applications)
install(FILES ${packaging}/wardsim.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_BINARY_DIR}/wardsim.1 DESTINATION share/man/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The wardsim project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D training simulator for hand-hygiene observers")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Staff replay a day's door-sensor log in a hospital ward. The trainee follows
them, records what they see, and is scored against what their hands did.
The same ward teaches equipment cleaning and runs evacuation drills.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, and so not found by looking at the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, libgl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xvfb, xauth, xfonts-base | zenity") # The last, for the dialog of --desktop.
include(CPack)
