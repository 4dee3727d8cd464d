core_sources += files('controls.c', 'draw.c', 'playground.c')
