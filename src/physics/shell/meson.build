core_sources += files('classic.c', 'earth.c', 'exact.c', 'motion.c', 'shell.c', 'terrain.c')
