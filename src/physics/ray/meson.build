core_sources += files('circle.c')
