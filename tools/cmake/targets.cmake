# How a folder becomes a target. Every function takes the arguments of target_link_libraries.

# Adds every folder below `top` that has a CMakeLists.txt.
function(wardsim_add_folders top)
  file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${top}/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Gives `target` the sources of the current folder and the project's flags.
function(wardsim_fill target)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  # Fused multiply-adds would make results depend on the processor.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                         -ffp-contract=off -fno-math-errno $<$<BOOL:${WARDSIM_WERROR}>:-Werror>)
  target_link_libraries(${target} ${ARGN})
endfunction()

function(wardsim_folder_name top out)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/${top} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE / _ name ${name})
  set(${out} ${name} PARENT_SCOPE)
endfunction()

# For the program, which is above every layer.
add_library(all_libraries INTERFACE)

# src/sim/crowd becomes the library sim_crowd.
function(wardsim_library)
  wardsim_folder_name(src name)
  add_library(${name} STATIC)
  wardsim_fill(${name} ${ARGN})
  target_link_libraries(all_libraries INTERFACE ${name})
endfunction()

# A program at the top of the build folder.
function(wardsim_program name)
  add_executable(${name})
  wardsim_fill(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# tests/sim/crowd becomes the program tests/sim_crowd_test. SERIAL keeps other tests from running beside it.
function(wardsim_test)
  cmake_parse_arguments(test SERIAL "" "" ${ARGN})
  wardsim_folder_name(tests name)
  add_executable(${name}_test)
  wardsim_fill(${name}_test PRIVATE test_support ${test_UNPARSED_ARGUMENTS})
  target_compile_options(${name}_test PRIVATE -O1)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  catch_discover_tests(${name}_test TEST_PREFIX "${name}: " PROPERTIES RUN_SERIAL ${test_SERIAL} TIMEOUT 900)
endfunction()
