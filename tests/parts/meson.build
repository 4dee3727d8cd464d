core_tests += files('test_goal.c')
