shell_tests += files('command_line.sh', 'levels.sh', 'shipped_scenes.sh', 'window.sh')
game_tests += files('test_game_time.c')
