window_sources += files(
    'faces.c',
    'fonts.c',
    'hull.c',
    'picture.c',
    'raster.c',
    'surface.c',
    'system.c',
    'typeset.c',
)
