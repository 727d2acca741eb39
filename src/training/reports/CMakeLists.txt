wardsim_library(PUBLIC base sim PRIVATE model_floor training_scoring nlohmann_json::nlohmann_json)
