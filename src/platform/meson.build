window_sources += files(
    'atlas.c',
    'circle.c',
    'events.c',
    'faces.c',
    'fonts.c',
    'geometry.c',
    'gif.c',
    'gradient.c',
    'hull.c',
    'mesh.c',
    'mixer.c',
    'pads.c',
    'picture.c',
    'quantizer.c',
    'raster.c',
    'screen.c',
    'speaker.c',
    'surface.c',
    'typeset.c',
    'voice.c',
    'window.c',
    'x11.c',
)

has_fontconfig = host_machine.system() not in ['windows', 'emscripten']
window_sources += files(has_fontconfig ? 'font_files_fontconfig.c' : 'font_files_bundled.c')
if is_browser
    window_sources += files('browser.c')
endif
