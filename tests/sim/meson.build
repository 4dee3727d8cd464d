core_tests += files(
    'test_kinds.c',
    'test_threads.c',
    'test_timeline.c',
)
