core_tests += files('test_slopes_hand.c', 'test_slopes_level.c', 'test_slopes_scene.c')
game_tests += files('test_slopes_planner.c')
