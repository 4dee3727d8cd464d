core_sources += files('balls.c', 'segments.c', 'world.c')
