core_sources += files('slopes.c')
