core_sources += files('classic.c', 'exact.c', 'motion.c', 'shell.c', 'terrain.c')
