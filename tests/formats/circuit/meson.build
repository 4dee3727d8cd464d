support_sources += files('circuit_checks.c')
core_tests += files(
    'test_circuit.c',
    'test_circuit_csv.c',
    'test_circuit_laps.c',
    'test_circuit_scene.c',
    'test_geodesy.c',
    'test_geojson.c',
    'test_gpx.c',
)
