# Each folder adds its files to one of these lists. Only `window_sources` may use SDL.
core_sources = []
window_sources = []

subdir('base')
subdir('physics/ray')
subdir('physics/shell')
subdir('physics/track')
subdir('physics/world')

source_root = include_directories('.')
core_libraries = [math, jansson, expat]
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
