wardsim_library(PUBLIC base)

# Lets the current folder include "source_hash.h", whose wardsim::NAMESPACE::kSourceHash changes with any source
# file of that folder, or of the other folders of src/ that are named after it.
function(wardsim_hash_sources namespace)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE others)
  foreach(folder ${CMAKE_CURRENT_SOURCE_DIR} ${others})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
    foreach(source IN LISTS sources)
      file(MD5 ${source} one)
      string(MD5 all "${all}${one}")
    endforeach()
  endforeach()
  string(SUBSTRING ${all} 0 16 hash)
  file(CONFIGURE OUTPUT source_hash.h CONTENT
       "#pragma once\n#include <cstdint>\nnamespace wardsim::@namespace@ {\nconstexpr std::uint64_t kSourceHash = 0x@hash@;\n}\n")
  wardsim_folder_name(src name)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
