core_tests += files('test_shell.c')
