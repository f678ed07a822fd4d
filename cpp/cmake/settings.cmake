function(unbraid_warnings target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${UNBRAID_WERROR}>:-Werror>)
  endif()
endfunction()

# Eigen keeps its symbol names under any compiler flags, so the linker would mix our copies with
# each other and with a host program's. Each target therefore gives Eigen its own namespace.
# pocketfft gets one for all of them, since they share its plans.
function(unbraid_internal_settings target eigen_namespace)
  unbraid_warnings(${target})
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cpp/src)
  target_include_directories(${target} SYSTEM BEFORE PRIVATE
    ${PROJECT_SOURCE_DIR}/third_party/eigen ${PROJECT_SOURCE_DIR}/third_party)
  target_compile_definitions(${target} PRIVATE Eigen=${eigen_namespace} EIGEN_DONT_PARALLELIZE
    pocketfft=unbraid_pocketfft POCKETFFT_NO_MULTITHREADING)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    INTERPROCEDURAL_OPTIMIZATION OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /bigobj /permissive-)
  else()
    # A parent project with no build type would otherwise get code fifty times slower.
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O3 -DNDEBUG>)
    target_compile_options(${target} PRIVATE -fno-math-errno -Wno-psabi)
  endif()
endfunction()
