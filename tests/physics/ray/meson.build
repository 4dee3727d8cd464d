core_tests += files('test_ray_cases.c', 'test_ray_index.c', 'test_ray_precision.c')
