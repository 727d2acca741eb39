wardsim_library(PUBLIC base model_ward PRIVATE model_scenario Eigen3::Eigen)
