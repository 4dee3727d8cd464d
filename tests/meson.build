# Each folder adds its test programs, one source file each, to one of these lists.
core_tests = []
# Helpers that test programs share.
support_sources = files('support/expect.c')

subdir('base')
subdir('physics/ray')
subdir('physics/shell')
subdir('physics/track')
subdir('physics/world')

support = declare_dependency(
    link_with: static_library('support', support_sources, dependencies: [core, cmocka]),
    include_directories: include_directories('.'),
    dependencies: [core, cmocka],
)

fs = import('fs')
foreach source : core_tests
    name = fs.stem(source)
    test(name, executable(name, source, dependencies: support), protocol: 'tap', timeout: 300)
endforeach
