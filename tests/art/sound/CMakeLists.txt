wardsim_test(art_sound model_cast)
