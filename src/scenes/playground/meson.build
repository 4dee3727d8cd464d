core_sources += files('playground.c')
