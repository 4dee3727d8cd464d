core_sources += files('workers.c', 'zeroed.c')
if host_machine.system() == 'windows'
    core_sources += files(
        'draft.c',
        'windows_files.c',
        'windows_main.c',
        'windows_path.c',
        'windows_process.c',
        'windows_replace.c',
        'windows_text.c',
    )
elif is_browser
    core_sources += files('browser.c', 'calendar.c', 'posix_text.c')
else
    core_sources += files('calendar.c', 'draft.c', 'posix.c', 'posix_text.c')
endif
