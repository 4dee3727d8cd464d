window_sources += files()
