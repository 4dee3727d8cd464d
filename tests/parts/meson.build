core_tests += files('test_goal.c', 'test_instruments.c', 'test_part.c')
core_tests += files(
    'machine/test_machine_files.c',
    'machine/test_machine_lending.c',
    'machine/test_machine_looks.c',
    'machine/test_machine_parts.c',
    'machine/test_machine_results.c',
    'machine/test_machine_sand.c',
)
