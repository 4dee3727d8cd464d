core_tests += files('test_samples.c')
support_sources += files('exercise.c', 'readers.c')
