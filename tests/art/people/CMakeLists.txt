wardsim_test(art_people)
