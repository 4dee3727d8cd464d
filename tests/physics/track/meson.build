core_tests += files('test_centerline.c', 'test_discs.c')
