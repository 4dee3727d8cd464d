core_sources += files('ghost.c', 'slopes.c')
