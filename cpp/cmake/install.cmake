include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/unbraid)
install(TARGETS unbraid EXPORT unbraid-targets)
install(DIRECTORY cpp/include/unbraid TYPE INCLUDE)
install(EXPORT unbraid-targets NAMESPACE unbraid:: DESTINATION ${package_dir})
install(FILES LICENSE third_party/NOTICES.txt third_party/eigen/COPYING.MPL2 TYPE DOC)

# A static library leaves its OpenMP runtime for the program to link.
set(config "include(CMakeFindDependencyMacro)\n")
if(uses_openmp AND NOT BUILD_SHARED_LIBS)
  string(APPEND config "find_dependency(OpenMP COMPONENTS CXX)\n")
endif()
string(APPEND config "include(\${CMAKE_CURRENT_LIST_DIR}/unbraid-targets.cmake)\n")
file(WRITE ${PROJECT_BINARY_DIR}/unbraid-config.cmake ${config})
write_basic_package_version_file(unbraid-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES
  ${PROJECT_BINARY_DIR}/unbraid-config.cmake ${PROJECT_BINARY_DIR}/unbraid-config-version.cmake
  DESTINATION ${package_dir})
