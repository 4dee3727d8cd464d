support_sources += files('desk.c')
core_tests += files(
    'test_editor_inspector.c',
    'test_editor_kits.c',
    'test_editor_levels.c',
    'test_editor_machines.c',
    'test_editor_roles.c',
    'test_editor_tools.c',
    'test_editor_undo.c',
    'test_study.c',
    'test_text_field.c',
)
