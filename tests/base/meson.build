core_tests += files('test_fixed.c', 'test_store.c', 'test_text.c', 'test_trig.c')
