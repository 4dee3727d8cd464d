core_tests += files('test_playground.c',
    'test_playground_events.c', 'test_playground_level.c', 'test_playground_parts.c')
core_tests += files('test_shipped_machines.c')
core_tests += files('test_machines_to_watch.c', 'test_machines_to_drive.c')
core_tests += files('test_puzzles.c', 'test_shipped_puzzles.c', 'test_wiring.c')
