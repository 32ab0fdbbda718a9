# `cmake --install` and the Debian package. Every path in the tree is relative, so it can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(private_folder ${CMAKE_INSTALL_LIBDIR}/irfuzz)
set(staging ${PROJECT_BINARY_DIR}/to-install)

install(TARGETS irfuzz_static irfuzz_shared EXPORT irfuzz
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS irfuzz-afl DESTINATION ${private_folder})
install(DIRECTORY include/irfuzz TYPE INCLUDE)
install(DIRECTORY corpus dict profiles DESTINATION ${CMAKE_INSTALL_DATADIR}/irfuzz)
install(DIRECTORY docs/ TYPE DOC)
install(FILES fuzz/mlir.c DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/irfuzz)
install(EXPORT irfuzz NAMESPACE irfuzz:: FILE irfuzz-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(${staging}/irfuzz-config-version.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${staging}/irfuzz-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH data_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_DATADIR})
configure_file(cmake/irfuzz.pc.in ${staging}/irfuzz.pc @ONLY)
install(FILES ${staging}/irfuzz.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT IRFUZZ_COMMAND)
  return()
endif()

# The command looks for its helpers beside its real self, so bin/ gets only a link.
install(TARGETS irfuzz irfuzz-passes irfuzz-preload DESTINATION ${private_folder})
file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(CREATE_LINK ${lib_from_bin}/irfuzz/irfuzz ${staging}/irfuzz SYMBOLIC)
install(FILES ${staging}/irfuzz TYPE BIN)

add_custom_command(OUTPUT ${staging}/irfuzz.1 VERBATIM
  DEPENDS irfuzz cmake/ManPage.cmake cmake/irfuzz.1.in
  COMMAND ${CMAKE_COMMAND} -DIRFUZZ=$<TARGET_FILE:irfuzz> -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${staging}/irfuzz.1 -P ${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake)
add_custom_target(irfuzz_man_page ALL DEPENDS ${staging}/irfuzz.1)
install(FILES ${staging}/irfuzz.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Local build" CACHE STRING "Who maintains the Debian package")
set(CPACK_PACKAGE_DESCRIPTION "irfuzz finds small programs on which an MLIR or LLVM pass crashes, hangs,
miscompiles or leaks. The package has the command, the C library and the
custom mutator for AFL++.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS graphviz)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "afl++, llvm-22, mlir-22-tools")
include(CPack)
