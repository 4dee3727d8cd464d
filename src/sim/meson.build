core_sources += files(
    'action.c',
    'document.c',
    'field.c',
    'history.c',
    'kind.c',
    'readout.c',
    'record.c',
    'recording.c',
    'sim.c',
    'timeline.c',
)
