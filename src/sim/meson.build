core_sources += files(
    'action.c',
    'document.c',
    'field.c',
    'history.c',
    'kind.c',
    'pick.c',
    'readout.c',
    'record.c',
    'recording.c',
    'series.c',
    'sim.c',
    'timeline.c',
)
