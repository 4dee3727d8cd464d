core_tests += files('test_slopes_hand.c', 'test_slopes_scene.c')
