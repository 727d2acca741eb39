wardsim_library(PUBLIC base model_motion PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)
