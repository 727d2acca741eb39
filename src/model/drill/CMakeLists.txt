wardsim_library(PUBLIC base model_floor model_scenario)
