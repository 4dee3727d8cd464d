core_tests += files('test_centerline.c')
