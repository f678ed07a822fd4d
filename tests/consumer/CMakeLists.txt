# An outside program, with its own Eigen and its own compiler flags.
# It takes unbraid from an install, or from UNBRAID_SOURCE by FetchContent.
cmake_minimum_required(VERSION 3.20)
project(consumer CXX)

if(UNBRAID_SOURCE)
  include(FetchContent)
  FetchContent_Declare(unbraid SOURCE_DIR ${UNBRAID_SOURCE})
  FetchContent_MakeAvailable(unbraid)
else()
  find_package(unbraid REQUIRED)
endif()
find_package(Eigen3 3.4 REQUIRED NO_MODULE)

add_executable(consumer main.cpp)
target_compile_options(consumer PRIVATE -O2 -march=native)
target_link_libraries(consumer PRIVATE unbraid::unbraid Eigen3::Eigen)
