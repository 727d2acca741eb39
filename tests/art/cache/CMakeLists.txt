wardsim_test(art_cache)
