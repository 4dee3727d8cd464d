core_sources += files(
    'car.c',
    'centerline.c',
    'discs.c',
    'follow.c',
    'lanes.c',
    'lap.c',
    'pilot.c',
    'rescue.c',
    'strips.c',
)
