core_tests += files(
    'test_laser.c',
    'test_laser_fight.c',
    'test_laser_flight.c',
    'test_laser_levels.c',
    'test_laser_light.c',
)
