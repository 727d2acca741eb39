wardsim_test(base)
add_dependencies(app_test wardsim)
