wardsim_library(PUBLIC model_mocap view_ui)
