window_tests += files()
