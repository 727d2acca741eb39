wardsim_library(PUBLIC art_people art_interior view_window PRIVATE meshoptimizer::meshoptimizer)
