core_tests += files('test_playground.c', 'test_playground_level.c', 'test_playground_parts.c')
