wardsim_library(PUBLIC art_interior)
