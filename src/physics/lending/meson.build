core_sources += files('lending.c', 'scenery.c')
