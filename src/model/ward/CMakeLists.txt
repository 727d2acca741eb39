wardsim_library(PUBLIC base model_floor)
