core_tests += files('test_system.c')
