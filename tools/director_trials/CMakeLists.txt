add_library(director_trials STATIC)
wardsim_fill(director_trials PUBLIC sim training)
target_include_directories(director_trials PUBLIC ${PROJECT_SOURCE_DIR}/tools)
