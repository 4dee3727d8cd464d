core_sources += files('sparks.c', 'trails.c')
