core_sources += files('carousel.c', 'sparks.c', 'trails.c')
