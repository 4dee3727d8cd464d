core_sources += files('beam.c', 'cannon.c', 'carousel.c', 'goal.c', 'sparks.c', 'trails.c')

# Balls, slopes and the handling of them.
core_sources += files(
    'arena.c',
    'arena_draw.c',
    'arena_xray.c',
    'balls.c',
    'balls_draw.c',
    'binding.c',
    'bounces.c',
    'bounces_xray.c',
    'bumpers.c',
    'carriers.c',
    'cups.c',
    'fills.c',
    'gems.c',
    'ghost.c',
    'hand.c',
    'hand_controls.c',
    'light.c',
    'material.c',
    'orb.c',
    'overlap.c',
    'part.c',
    'popups.c',
    'references.c',
    'slopes.c',
    'slopes_draw.c',
    'starts.c',
)

# Machines that work on balls.
core_sources += files('drains.c', 'lasers.c', 'rides.c', 'spouts.c', 'wind.c')

# A level in an arena: tries, ink and the rules that judge them.
core_sources += files(
    'level/keys.c',
    'level/level.c',
    'level/level_draw.c',
    'level/lines.c',
    'level/planner.c',
    'level/tries.c',
    'level/undo.c',
)

# Bodies, joints and attractors.
core_sources += files(
    'machine/additions.c',
    'machine/balloons.c',
    'machine/capture.c',
    'machine/check.c',
    'machine/draw.c',
    'machine/draw_bodies.c',
    'machine/draw_fittings.c',
    'machine/draw_gears.c',
    'machine/draw_spans.c',
    'machine/forces.c',
    'machine/load.c',
    'machine/machine.c',
    'machine/records.c',
    'machine/report.c',
    'machine/sound.c',
    'machine/stage.c',
    'machine/step.c',
    'machine/xray.c',
)

# Instruments, which only watch.
core_sources += files(
    'instruments/draw.c',
    'instruments/gates.c',
    'instruments/instruments.c',
    'instruments/meters.c',
    'instruments/protractors.c',
    'instruments/readings.c',
    'instruments/records.c',
    'instruments/strides.c',
    'instruments/traces.c',
)

# Keys, sensors and wires.
core_sources += files(
    'wiring/check.c',
    'wiring/draw.c',
    'wiring/drives.c',
    'wiring/follower.c',
    'wiring/keys.c',
    'wiring/records.c',
    'wiring/watches.c',
    'wiring/wiring.c',
)

# A playground's puzzles: conditions, and the parts that the player puts.
core_sources += files(
    'puzzle/assembly.c',
    'puzzle/builder.c',
    'puzzle/check.c',
    'puzzle/conditions.c',
    'puzzle/draw.c',
    'puzzle/fit.c',
    'puzzle/pieces.c',
    'puzzle/plan.c',
    'puzzle/records.c',
    'puzzle/snap.c',
    'puzzle/tray.c',
    'puzzle/tray_draw.c',
)
