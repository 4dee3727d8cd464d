core_tests += files('test_ray_cases.c')
