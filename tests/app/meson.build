shell_tests += files('command_line.sh', 'levels.sh', 'shipped_scenes.sh', 'sound.sh', 'window.sh')
game_tests += files('test_game_time.c')
window_tests += files('test_sounds.c')
