core_sources += files('balls.c', 'cast.c', 'segments.c', 'world.c')
