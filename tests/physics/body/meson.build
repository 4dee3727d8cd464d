core_tests += files(
    'test_body_chains.c',
    'test_body_contacts.c',
    'test_body_crowds.c',
    'test_body_heaps.c',
    'test_body_joints.c',
    'test_body_shapes.c',
    'test_body_state.c',
)
support_sources += files('lab.c')
