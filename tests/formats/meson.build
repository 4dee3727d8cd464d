core_tests += files(
    'test_link.c',
    'test_output.c',
    'test_replay.c',
    'test_scene_file.c',
    'test_script.c',
    'test_source.c',
)
shell_tests += files('schema.sh')
