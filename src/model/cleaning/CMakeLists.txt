wardsim_library(PUBLIC base model_ward PRIVATE Eigen3::Eigen)
