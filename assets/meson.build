# What `meson install` puts in, besides the program.
share = get_option('datadir')

install_data('palette.json', 'palette-light.json', 'sounds.json', install_dir: share / 'carom/assets')
install_subdir('assemblies', install_dir: share / 'carom/assets')
install_subdir('new', install_dir: share / 'carom/assets')
install_subdir('../scenes', install_dir: share / 'carom')

install_man('../docs/carom.6')
install_data('../README.md', install_dir: share / 'doc/carom')
install_subdir('../docs', install_dir: share / 'doc/carom', exclude_files: 'carom.6')

install_data('desktop/carom.bash', rename: 'carom', install_dir: share / 'bash-completion/completions')
install_data('desktop/carom.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('desktop/carom-mime.xml', rename: 'carom.xml', install_dir: share / 'mime/packages')
install_data('desktop/org.carom.carom.metainfo.xml', install_dir: share / 'metainfo')
configure_file(
    input: 'desktop/carom.desktop.in',
    output: 'carom.desktop',
    configuration: {'program': get_option('prefix') / get_option('bindir') / 'carom'},
    install_dir: share / 'applications',
)
