core_tests += files('test_canvas.c', 'test_draw_list.c')
