# Each folder adds its files to one of these lists. Only `window_sources` may use SDL.
core_sources = []
window_sources = []

subdir('base')
subdir('system')
subdir('physics/body')
subdir('physics/ray')
subdir('physics/shell')
subdir('physics/track')
subdir('physics/world')
subdir('physics/lending')
subdir('draw')
subdir('sim')
subdir('parts')
subdir('scenes')
subdir('formats')
subdir('formats/circuit')
fuzzed_sources = core_sources # all that a file can reach
subdir('ui')
subdir('ui/editor')
subdir('platform')
subdir('app')

source_root = include_directories('.')
threads = is_browser ? [] : dependency('threads').partial_dependency(link_args: true)
core_libraries = [math, jansson, expat, zlib, threads]
core = declare_dependency(
    link_with: static_library(
        'carom-core',
        core_sources,
        c_args: strict_args,
        dependencies: core_libraries,
    ),
    include_directories: source_root,
    dependencies: core_libraries,
)

if get_option('core_only')
    subdir_done()
endif

window_libraries = []
foreach name : ['sdl2', 'SDL2_ttf', 'SDL2_image'] + (has_fontconfig ? ['fontconfig'] : [])
    window_libraries += dependency(name, include_type: 'system')
endforeach
# Only some systems give giflib a pkg-config file.
giflib = dependency('libgif', required: false, include_type: 'system')
window_libraries += giflib.found() ? giflib : cc.find_library('gif', has_headers: 'gif_lib.h')
xlib = dependency('x11', required: false, include_type: 'system')
if xlib.found()
    window_libraries += declare_dependency(dependencies: xlib, compile_args: '-DHAVE_XLIB')
endif

# An installed program finds its data by a relative path, so that the prefix can be moved.
data_folder = get_option('datadir') / 'carom'
if host_machine.system() == 'windows'
    data_folder = '.'
elif get_option('bindir').startswith('/')
    data_folder = get_option('prefix') / data_folder
else
    foreach _ : get_option('bindir').split('/')
        data_folder = '..' / data_folder
    endforeach
endif

window = declare_dependency(
    link_with: static_library(
        'carom-window',
        window_sources,
        c_args: [strict_args, '-DCAROM_DATA_DIR="@0@"'.format(data_folder)],
        dependencies: [core, window_libraries],
    ),
    dependencies: [core, window_libraries],
)
