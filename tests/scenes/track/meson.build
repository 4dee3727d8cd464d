core_tests += files(
    'test_track_autopilot.c',
    'test_track_driving.c',
    'test_track_laps.c',
    'test_track_medals.c',
    'test_track_progress.c',
    'test_track_racing.c',
)
