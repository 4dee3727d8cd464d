core_sources += files('centerline.c', 'follow.c', 'strips.c')
