core_sources += files(
    'controls.c',
    'draw.c',
    'fields.c',
    'laser.c',
    'rock.c',
    'ship.c',
    'shot.c',
    'stars.c',
    'xray.c',
)
