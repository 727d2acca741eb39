wardsim_test(base PkgConfig::stb SERIAL)
add_dependencies(e2e_test wardsim)
