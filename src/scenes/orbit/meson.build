core_sources += files('controls.c', 'draw.c', 'fields.c', 'ghost.c', 'orbit.c', 'wake.c', 'xray.c')
