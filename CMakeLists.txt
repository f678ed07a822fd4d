cmake_minimum_required(VERSION 3.20)

file(STRINGS cpp/include/unbraid/version.hpp version_line REGEX "define UNBRAID_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(unbraid VERSION ${version} DESCRIPTION "Blind source separation" LANGUAGES CXX)

string(COMPARE EQUAL "${PROJECT_SOURCE_DIR}" "${CMAKE_SOURCE_DIR}" top_level)
option(UNBRAID_OPENMP "Use OpenMP threads where the compiler has them" ON)
option(UNBRAID_PYTHON "Build the Python module" OFF)
option(UNBRAID_TESTS "Build the C++ tests and examples" OFF)
option(UNBRAID_WERROR "Treat warnings in unbraid's own code as errors" OFF)
option(UNBRAID_INSTALL "Install the C++ library" ${top_level})
if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(GNUInstallDirs)
include(cpp/cmake/settings.cmake)
include(cpp/cmake/kernels.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "cpp/src/kernels/")
add_library(unbraid ${sources} third_party/ducc0/infra/threading.cc)
add_library(unbraid::unbraid ALIAS unbraid)
unbraid_internal_settings(unbraid unbraid_eigen)
unbraid_add_kernels(unbraid)
target_include_directories(unbraid PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_definitions(unbraid PRIVATE
  UNBRAID_BUILDING ducc0=unbraid_ducc0 DUCC0_NO_LOWLEVEL_THREADING)
set_source_files_properties(third_party/ducc0/infra/threading.cc PROPERTIES COMPILE_OPTIONS -w)
set_target_properties(unbraid PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(BUILD_SHARED_LIBS)
  target_compile_definitions(unbraid PUBLIC UNBRAID_SHARED)
endif()

if(UNBRAID_OPENMP)
  find_package(OpenMP COMPONENTS CXX)
endif()
if(UNBRAID_OPENMP AND OpenMP_CXX_FOUND)
  target_link_libraries(unbraid PRIVATE OpenMP::OpenMP_CXX)
  set(uses_openmp ON)
endif()

if(UNBRAID_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
  find_package(pybind11 CONFIG REQUIRED)
  file(GLOB bindings CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  pybind11_add_module(_core NO_EXTRAS ${bindings})
  unbraid_warnings(_core)
  target_link_libraries(_core PRIVATE unbraid)
  install(TARGETS _core DESTINATION unbraid)
endif()

if(UNBRAID_INSTALL)
  include(cpp/cmake/install.cmake)
endif()

if(UNBRAID_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
