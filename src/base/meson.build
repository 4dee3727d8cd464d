core_sources += files('error.c', 'hash.c', 'list.c', 'store.c', 'trig.c')
