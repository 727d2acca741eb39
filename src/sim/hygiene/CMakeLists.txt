wardsim_library(PUBLIC base model_sensorlog)
