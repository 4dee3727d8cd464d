core_tests += files('test_store.c', 'test_trig.c')
