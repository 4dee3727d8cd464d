core_tests += files(
    'test_kinds.c',
    'test_timeline.c',
)
