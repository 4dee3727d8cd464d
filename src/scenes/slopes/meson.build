core_sources += files('curve.c', 'curves.c', 'design.c', 'legend.c', 'pen.c', 'slopes.c', 'trace.c')
