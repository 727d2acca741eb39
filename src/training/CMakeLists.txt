wardsim_library(PUBLIC base sim training_body training_scoring)
