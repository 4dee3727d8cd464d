shell_tests += files('command_line.sh', 'editing.sh', 'levels.sh', 'manual.sh', 'outputs.sh', 'shipped_scenes.sh', 'sound.sh', 'version_1.sh', 'window.sh')
game_tests += files('test_game_frame.c', 'test_game_ghost.c', 'test_game_old_replays.c', 'test_game_layout.c', 'test_sounds.c')
game_tests += files('test_game_files.c', 'test_game_levels.c', 'test_game_settings.c', 'test_game_time.c', 'test_monkey.c', 'test_version_1.c')
shell_tests += files('solve.sh')
