core_sources += files('caster.c', 'grids_build.c', 'grids_walk.c', 'ray.c')
