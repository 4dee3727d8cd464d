#include "app/input/scene_input.h"

#include "sim/pick.h"

#define CLICK_POINTS 5.0 // a press that moves further than this is a drag
#define PICK_POINTS 8.0
#define CLICK_SECONDS 0.3 // a press that lasts longer than this takes hold

static Vec2 world_at(const SceneInput *input, Vec2 pixel) {
    return camera_to_world(&input->viewport->camera, pixel);
}

void scene_input_act(SceneInput *input, Session *session, Action action) {
    Error error;
    if (!session_act(session, action, &error)) {
        notice_tell(input->notice, "%s", error.message);
    }
}

void scene_input_control(SceneInput *input, Session *session, double seconds) {
    const Viewport *viewport = input->viewport;
    const SceneKind *kind = session_kind(session);
    Controls controls = input_state_read(&input->state, session->timeline.sim,
                                         keyboard_controls(input->keyboard, kind),
                                         &viewport->camera, viewport->ui.unit, seconds);
    controls.stage =
        box_between(world_at(input, viewport->stage.min), world_at(input, viewport->stage.max));
    if (session->editing || input->rewinding || input->scrubbing ||
        session->timeline.seek_target >= 0) {
        return;
    }
    if (kind_is_locked(session->timeline.sim) || session_awaits_answer(session)) {
        input->cursor = CURSOR_ARROW;
        return;
    }
    if (session_is_replaying(session)) {
        bool touched = false;
        for (int i = 0; i < kind->control_count; i++) {
            touched = touched || controls.of[i].pressed || controls.of[i].amount > 0;
        }
        input->cursor = CURSOR_ARROW;
        if (!touched) {
            return;
        }
        session_take_over(session);
    }
    Intent intent = {0};
    kind->control(session->timeline.sim, &controls, session->controller, &intent);
    input->cursor = intent.cursor;
    for (int i = 0; i < intent.count; i++) {
        scene_input_act(input, session, intent.actions[i]);
    }
}

// Buttons reach the scene at once, so a press, a move and a release within one frame stay apart.
static void pass_button(SceneInput *input, Session *session, const InputEvent *event) {
    if (input->state.moved && event->type == INPUT_RELEASE) {
        scene_input_control(input, session, 0);
    }
    input_state_take_key(&input->state, event);
    scene_input_control(input, session, 0);
}

// The press was no click after all. Its thing may have moved on, and is taken where it is now.
static void pass_press(SceneInput *input, Session *session) {
    Click *click = &input->click;
    Vec2 pointer = input->state.pointer;
    SceneObject now;
    click->is_pending = false;
    if (!click->is_withheld) {
        return;
    }
    if (pick_by_id(session->timeline.sim, click->body.id, &now)) {
        Vec2 held =
            vec2_rotate(vec2_sub(click->point, click->body.pos),
                        trig_rotation(object_is_body(&now) ? now.angle - click->body.angle : 0));
        click->press.pointer = camera_to_screen(&input->viewport->camera, vec2_add(now.pos, held));
    }
    input_state_move(&input->state, click->press.pointer, true);
    pass_button(input, session, &click->press);
    input_state_move(&input->state, pointer, true);
}

void scene_input_wait(SceneInput *input, Session *session, double seconds) {
    Click *click = &input->click;
    click->seconds += seconds;
    if (click->is_pending && click->may_hold && click->seconds > CLICK_SECONDS) {
        pass_press(input, session);
    }
}

void scene_input_move(SceneInput *input, Session *session, Vec2 pixel) {
    const Ui *ui = &input->viewport->ui;
    Click *click = &input->click;
    if (click->is_pending && vec2_distance(pixel, click->press.pointer) > CLICK_POINTS * ui->unit) {
        pass_press(input, session);
    }
    if (input->panning) {
        lens_shift(&session->lens, &input->viewport->camera,
                   vec2_sub(world_at(input, input->state.pointer), world_at(input, pixel)));
    }
    if (input->taping) {
        session->tape.to = world_at(input, pixel);
    }
    bool is_free = !ui->down && !ui_covers(ui, pixel);
    input_state_move(&input->state, pixel, is_free || input_state_holds_button(&input->state));
}

static void press_left(SceneInput *input, Session *session, const InputEvent *event) {
    const Viewport *viewport = input->viewport;
    Vec2 point = world_at(input, event->pointer);
    if (viewport->overlays.tape) {
        session->tape = (Tape){true, point, point};
        input->taping = true;
        return;
    }
    Click *click = &input->click;
    *click = (Click){.is_pending = true, .press = *event, .point = point};
    if (!kind_planning(session->timeline.sim, session->controller).is_under_way &&
        event->pointer.y <= viewport->stage.max.y) {
        pick_at(session->timeline.sim, point,
                PICK_POINTS * viewport->ui.unit / viewport->camera.scale, &click->body);
    }
    // Someone who is studying a run means to pick, and would not want its future dropped.
    bool studying = session->paused || viewport->overlays.plots || session_is_replaying(session);
    // Nor should a click stop a thing dead, as taking hold of it does.
    bool has_hand =
        session_kind(session)->is_handled && !document_is_level(session->timeline.sim->document);
    click->is_withheld = (studying || has_hand) && click->body.name;
    click->may_hold =
        click->is_withheld && has_hand && !session->paused && !session_is_replaying(session);
    if (!click->is_withheld) {
        pass_button(input, session, event);
    }
}

static void release_left(SceneInput *input, Session *session, const InputEvent *event) {
    Click *click = &input->click;
    if (click->is_pending && click->body.name) {
        study_select(&session->study, &click->body, event->shift);
        // Where a click is a shot, or a move in a level, it must not keep opening the plots.
        bool was_play = !click->is_withheld && (input->cursor == CURSOR_CROSSHAIR ||
                                                document_is_level(session->timeline.sim->document));
        input->viewport->overlays.plots |= !was_play;
    }
    click->is_pending = false;
    input->taping = false;
    pass_button(input, session, event);
}

static void take_key(SceneInput *input, Session *session, const InputEvent *event) {
    if (event->key == KEY_MOUSE_LEFT) {
        (event->type == INPUT_PRESS ? press_left : release_left)(input, session, event);
    } else if (event->key > KEY_MOUSE_LEFT) {
        pass_button(input, session, event);
    } else if (!input->viewport->overlays.help || event->type == INPUT_RELEASE) {
        if (event->type == INPUT_PRESS && input->state.keys[event->key].pressed) {
            scene_input_control(input, session, 0); // two taps within a frame are still two
        }
        input_state_take_key(&input->state, event);
    }
}

void scene_input_event(SceneInput *input, Session *session, const InputEvent *event) {
    switch (event->type) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
    case INPUT_RELEASE:
        take_key(input, session, event);
        break;
    case INPUT_AMOUNT:
        input_state_take_key(&input->state, event);
        break;
    case INPUT_WHEEL:
        lens_turn_wheel(&session->lens, &input->viewport->camera, event);
        break;
    case INPUT_POINTER_LEFT:
        input->state.over_scene = input_state_holds_button(&input->state);
        break;
    case INPUT_FOCUS_LOST:
        scene_input_release(input, session);
        break;
    default:
        break;
    }
}

void scene_input_touch(SceneInput *input, Session *session, int control, InputType type) {
    KeyState *button = &input->state.buttons[control];
    if (type == INPUT_PRESS && button->pressed) {
        scene_input_control(input, session, 0);
    }
    key_state_take(button, type, 1);
}

void scene_input_release(SceneInput *input, Session *session) {
    if (session->editing) {
        editor_settle(session->editor);
    }
    input_state_release_all(&input->state);
    scene_input_control(input, session, 0);
    input->click.is_pending = false;
    input->rewinding = input->panning = input->taping = false;
}
