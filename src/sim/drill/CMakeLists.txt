wardsim_library(PUBLIC base model_drill sim_crowd)
