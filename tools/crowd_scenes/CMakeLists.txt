# The scenes and measurements that the crowd's tests, benchmark and validation share.
add_library(crowd_scenes STATIC)
wardsim_fill(crowd_scenes PUBLIC sim_crowd PRIVATE fmt::fmt PkgConfig::clipper)
target_include_directories(crowd_scenes PUBLIC ${PROJECT_SOURCE_DIR}/tools)
