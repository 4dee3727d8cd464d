bench_sources = files(
    'engines/carom.c',
    'engines/carom_machine.c',
    'engines/scan.c',
    'main.c',
    'options.c',
    'table.c',
    'trial.c',
    'workloads.c',
    'workloads/awkward.c',
    'workloads/ball_quality.c',
    'workloads/ball_setups.c',
    'workloads/balls.c',
    'workloads/draw.c',
    'workloads/editor.c',
    'workloads/editor_commands.c',
    'workloads/frames.c',
    'workloads/game_rig.c',
    'workloads/machine_setups.c',
    'workloads/machines.c',
    'workloads/orbit.c',
    'workloads/rays.c',
    'workloads/sliders.c',
    'workloads/time.c',
    'workloads/track.c',
)
bench_args = ['-DCOMPILER="@0@ @1@"'.format(cc.get_id(), cc.version())]

# Peers are used where they are installed already, and never fetched or built.
peers = {}
if get_option('bench_peers')
    given = get_option('box2d3_prefix')
    foreach prefix : given != '' ? [given] : ['/usr/local', '/usr']
        # Both versions call their library box2d, but only version 3 has this header.
        if 'box2d3' not in peers and import('fs').is_file(prefix / 'include/box2d/id.h')
            folders = [prefix / 'lib', prefix / 'lib64', prefix / get_option('libdir')]
            box2d3 = declare_dependency(
                compile_args: prefix == '/usr' ? [] : ['-isystem', prefix / 'include'],
                dependencies: [cc.find_library('box2d', dirs: folders), dependency('threads')],
            )
            peers += {'box2d3': [['engines/box2d3.c', 'engines/box2d3_machine.c'], box2d3]}
        endif
    endforeach
    if given != '' and 'box2d3' not in peers
        error('there is no Box2D 3 in @0@: include/box2d/id.h is missing'.format(given))
    endif

    box2d2 = dependency('box2d', version: ['>=2.4.1', '<3'], method: 'pkg-config', required: false)
    if box2d2.found() and add_languages('cpp', native: false, required: false)
        peers += {'box2d2': ['engines/box2d2.cpp', box2d2]}
    endif

    chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
    if chipmunk.found()
        peers += {'chipmunk': ['engines/chipmunk.c', chipmunk]}
    endif
endif

# A library for each, so that neither Box2D sees the other's headers.
peer_libraries = []
foreach name, peer : peers
    bench_args += '-DHAVE_' + name.to_upper()
    peer_libraries += static_library(
        name + '-engine',
        peer[0],
        c_args: strict_args,
        dependencies: [core, peer[1]],
    )
endforeach

executable(
    'carom-bench',
    bench_sources,
    c_args: strict_args + bench_args,
    link_with: peer_libraries,
    dependencies: window,
)
