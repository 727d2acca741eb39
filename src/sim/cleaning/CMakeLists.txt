wardsim_library(PUBLIC base model_cleaning)
