version = meson.project_version()
script = configure_file(
    input: 'carom.rc.in',
    output: 'carom.rc',
    configuration: {'version': version, 'numbers': version.replace('.', ',')},
)
resources = import('windows').compile_resources(
    script,
    include_directories: include_directories('.'),
    depend_files: ['carom.ico', 'carom.manifest'],
)
