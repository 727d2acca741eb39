find_path(RECAST_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_library(DETOUR_CROWD_LIBRARY DetourCrowd REQUIRED)

wardsim_program(crowd_bench PRIVATE crowd_scenes fmt::fmt ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY})
target_include_directories(crowd_bench SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
