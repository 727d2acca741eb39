cmake_minimum_required(VERSION 3.22)
project(wardsim VERSION 0.1.0 LANGUAGES C CXX)

option(WARDSIM_TESTS "Build the tests" ON)
option(WARDSIM_WERROR "Treat warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each library as one file: much the fastest clean build" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE -O2) # Assertions stay on.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(tools/cmake/dependencies.cmake)
include(tools/cmake/targets.cmake)

wardsim_add_folders(src)
wardsim_add_folders(tools)
if(WARDSIM_TESTS)
  enable_testing()
  find_package(Catch2 REQUIRED)
  include(Catch)
  wardsim_add_folders(tests)
endif()
