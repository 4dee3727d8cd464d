core_sources += files('registry.c')

subdir('laser')
subdir('orbit')
subdir('slopes')
subdir('artillery')
subdir('track')
subdir('playground')
