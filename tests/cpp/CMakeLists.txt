function(unbraid_test name source)
  add_executable(${name} ${source})
  unbraid_warnings(${name})
  target_link_libraries(${name} PRIVATE unbraid)
  foreach(level baseline avx2 avx512)
    add_test(NAME ${name}_${level} COMMAND ${name})
    set_tests_properties(${name}_${level} PROPERTIES ENVIRONMENT UNBRAID_ISA=${level})
  endforeach()
endfunction()

unbraid_test(stages stages.cpp)
unbraid_test(pipeline pipeline.cpp)
unbraid_test(example ${PROJECT_SOURCE_DIR}/cpp/examples/separate.cpp)

# These two reach inside the library, so they need it static. The first replaces operator new, as
# ThreadSanitizer does.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT BUILD_SHARED_LIBS
   AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  unbraid_test(stream stream.cpp)
  target_link_options(stream PRIVATE
    LINKER:--wrap=malloc,--wrap=aligned_alloc,--wrap=posix_memalign,--wrap=pthread_mutex_lock)
  add_library(probe MODULE probe.cpp)
  unbraid_internal_settings(probe unbraid_eigen)
  target_link_libraries(probe PRIVATE unbraid)
endif()
