core_tests += files(
    'test_climb.c',
    'test_orbit.c',
    'test_orbit_controls.c',
    'test_ride.c',
    'test_spirograph.c',
)
