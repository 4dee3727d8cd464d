core_sources += files('caster.c', 'circle.c', 'ray.c')
