core_tests += files('test_artillery.c', 'test_battle.c', 'test_gunner.c', 'test_siege.c')
