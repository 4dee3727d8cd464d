core_tests += files('test_goal.c', 'test_part.c')
