# Each folder adds its test programs, one source file each, to one of these lists.
core_tests = []
window_tests = []
# Helpers that test programs share.
support_sources = files('support/expect.c', 'support/play.c')

subdir('base')
subdir('physics/ray')
subdir('physics/shell')
subdir('physics/track')
subdir('physics/world')
subdir('draw')
subdir('sim')
subdir('parts')
subdir('scenes/laser')
subdir('scenes/orbit')
subdir('scenes/slopes')
subdir('scenes/artillery')
subdir('scenes/track')
subdir('formats')
subdir('formats/circuit')
subdir('ui')
subdir('platform')
subdir('app')

support = declare_dependency(
    link_with: static_library('support', support_sources, dependencies: [core, cmocka]),
    include_directories: include_directories('.'),
    dependencies: [core, cmocka],
)

fs = import('fs')
foreach source : core_tests + window_tests
    name = fs.stem(source)
    program = executable(name, source, dependencies: [support, source in window_tests ? window : []])
    test(name, program, protocol: 'tap', timeout: 300, workdir: meson.project_source_root())
endforeach
