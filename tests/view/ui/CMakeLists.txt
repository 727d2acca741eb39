wardsim_test(view_ui view_debrief)
