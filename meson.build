project(
    'carom',
    'c',
    version: '1.0.0',
    meson_version: '>=1.0.0',
    default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
is_browser = host_machine.system() == 'emscripten'

# The same bits on every machine: no fused multiply-add, and sqrt as one instruction.
add_project_arguments(
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wno-missing-field-initializers', # table rows leave out what they do not need
    '-Wno-psabi', # vectors that are wider than a register go only to inlined functions
    '-D_XOPEN_SOURCE=700',
    '-DCAROM_VERSION="@0@"'.format(meson.project_version()),
    '-DCAROM_SOURCE_DIR="@0@"'.format(is_browser ? '/' : meson.project_source_root()),
    language: 'c',
)
strict_args = ['-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla']

math = cc.find_library('m')
jansson = dependency('jansson')
expat = dependency('expat')
zlib = dependency('zlib')

subdir('src')
if is_browser
    subdir('web')
    subdir_done()
endif

executable('replay_hash', 'tests/same_bits/replay_hash.c', dependencies: core)
subdir('tools/solve')
if get_option('fuzz')
    checks = ['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all']
    executable(
        'fuzzer',
        fuzzed_sources,
        files('tests/fuzz/exercise.c', 'tests/fuzz/fuzzer.c', 'tests/fuzz/mutate.c', 'tests/fuzz/readers.c'),
        include_directories: [source_root, 'tests'],
        c_args: [checks, '-gline-tables-only', '-fno-sanitize-coverage=stack-depth'],
        link_args: checks,
        dependencies: core_libraries,
    )
endif
if get_option('core_only')
    subdir_done()
endif

leak_aids = get_option('b_sanitize').contains('address') ? files('tests/support/library_leaks.c') : []
resources = []
if host_machine.system() == 'windows'
    subdir('assets/windows')
    window = declare_dependency(dependencies: window, link_args: '-municode') # starts at wmain
endif
carom = executable(
    'carom',
    'src/app/cli/main.c',
    leak_aids,
    resources,
    c_args: strict_args,
    dependencies: window,
    win_subsystem: 'windows',
    install: true,
)
subdir('assets')

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
    subdir('tests')
endif

if get_option('bench')
    subdir('bench')
endif
