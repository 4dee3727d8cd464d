core_tests += files('test_laser.c', 'test_laser_flight.c')
