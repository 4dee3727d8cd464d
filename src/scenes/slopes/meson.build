core_sources += files('goal.c', 'level.c', 'level_draw.c', 'lines.c', 'planner.c', 'slopes.c')
