core_sources += files(
    'artillery.c',
    'controls.c',
    'draw.c',
    'fields.c',
    'framing.c',
    'landscape.c',
    'report.c',
    'trace.c',
    'xray.c',
)
