wardsim_library(PUBLIC base model_scenario)
