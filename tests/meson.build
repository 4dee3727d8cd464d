# Each folder adds its test programs, one source file each, to one of these lists.
core_tests = []
window_tests = []
game_tests = [] # these drive the game through support/player.h
shell_tests = files('include_rule.sh', 'no_cycles.sh')
# Helpers that test programs share.
support_sources = files('support/expect.c', 'support/play.c', 'support/sandbox.c')

subdir('base')
subdir('system')
subdir('physics/body')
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
subdir('scenes/playground')
subdir('formats')
subdir('formats/circuit')
subdir('fuzz')
subdir('ui')
subdir('platform')
subdir('app')

support = declare_dependency(
    link_with: static_library('support', support_sources, dependencies: [core, cmocka]),
    include_directories: include_directories('.'),
    dependencies: [core, cmocka],
)

player = declare_dependency(
    link_with: static_library('player', 'support/player.c', dependencies: [support, window]),
    dependencies: window,
)

# One test needs a locale with a decimal comma, which few machines have installed.
locales = []
localedef = find_program('localedef', required: false)
fs = import('fs')
if localedef.found() and fs.exists('/usr/share/i18n/locales/de_DE')
    locales += custom_target(
        output: 'de_DE.UTF-8',
        command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'],
    )
endif

# The programs go by exit status: cmocka prints a skip as `not ok`, which Meson's TAP reader fails.
how = {'timeout': 600, 'workdir': meson.project_source_root()}
foreach source : core_tests + window_tests + game_tests
    name = fs.stem(source)
    needs = [source in game_tests ? player : [], source in window_tests ? window : []]
    aids = source in window_tests ? leak_aids : []
    program = executable(name, source, aids, dependencies: [support, needs])
    test(name, program, env: {'LOCPATH': meson.current_build_dir()}, depends: locales, kwargs: how)
endforeach
programs = {'CAROM': carom.full_path(), 'SOLVE': solve.full_path()}
# These take longest, so they start first and the rest fill in beside them.
slowest = ['window', 'shipped_scenes', 'levels', 'editing', 'version_1']
foreach script : shell_tests
    name = fs.stem(script)
    test(
        name,
        find_program(script),
        env: programs,
        depends: [carom, solve],
        protocol: 'tap',
        priority: name in slowest ? 1 : 0,
        kwargs: how,
    )
endforeach
