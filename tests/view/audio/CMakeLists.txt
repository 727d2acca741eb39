wardsim_test(view_audio)
