core_sources += files(
    'action.c',
    'document.c',
    'field.c',
    'kind.c',
    'readout.c',
    'record.c',
    'sim.c',
)
