core_sources += files(
    'error.c',
    'fixed.c',
    'hash.c',
    'input.c',
    'json_writer.c',
    'list.c',
    'number.c',
    'path.c',
    'store.c',
    'text.c',
    'trig.c',
    'utf8.c',
)
