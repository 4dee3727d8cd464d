core_sources += files('calendar.c', is_browser ? 'browser.c' : 'posix.c')
