core_tests += files(
    'test_world_bounce.c',
    'test_world_laws.c',
    'test_world_rest.c',
    'test_world_roll.c',
    'test_world_state.c',
    'test_world_tunnel.c',
)
support_sources += files('random_world.c', 'rig.c')
