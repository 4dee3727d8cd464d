core_sources += files('posix.c')
