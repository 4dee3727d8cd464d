core_tests += files('test_lanes.c')
window_tests += files(
    'test_fonts.c',
    'test_mixer.c',
    'test_pads.c',
    'test_picture.c',
    'test_raster.c',
    'test_renderers.c',
    'test_scenery.c',
    'test_speaker.c',
    'test_window.c',
)
support_sources += files('sampler.c')
if is_variable('xlib') and xlib.found()
    window_tests += files('test_desktop.c', 'test_x11.c')
endif
