core_sources += files('canvas.c', 'clip.c', 'list.c', 'palette.c')
