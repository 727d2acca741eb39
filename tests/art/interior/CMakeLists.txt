wardsim_test(art_interior)
