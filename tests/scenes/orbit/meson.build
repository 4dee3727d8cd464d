core_tests += files('test_orbit.c', 'test_orbit_controls.c', 'test_ride.c', 'test_spirograph.c')
