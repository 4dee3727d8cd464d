# carom.js and carom.wasm. scripts/web puts the fonts in the build folder, and the page around them.
executable(
    'carom',
    '../src/app/cli/main.c',
    c_args: strict_args,
    dependencies: window,
    link_args: [
        '-O2',
        '-sMODULARIZE=1',
        '-sEXPORT_ES6=1',
        '-sENVIRONMENT=web',
        '-sALLOW_MEMORY_GROWTH=1',
        '-sINITIAL_MEMORY=32MB',
        '-sMAXIMUM_MEMORY=1GB',
        '-sEXPORTED_FUNCTIONS=_main,_malloc',
        '-sEXPORTED_RUNTIME_METHODS=allocateUTF8',
        '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall', # for SDL's sound
        '--embed-file=fonts@/fonts',
    ],
)
