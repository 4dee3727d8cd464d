core_tests += files('test_artillery.c')
