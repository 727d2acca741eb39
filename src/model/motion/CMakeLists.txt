wardsim_library(PUBLIC base model_ward PRIVATE fmt::fmt)
