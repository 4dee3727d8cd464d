window_sources += files(
    'console.c',
    'inspect.c',
    'library.c',
    'opened.c',
    'options.c',
    'run.c',
    'screenshot.c',
)
