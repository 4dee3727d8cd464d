// Routes each event to the interface, a shortcut, a measuring tool or the scene.
#include "app/game.h"

#include "sim/pick.h"

#define CLICK_POINTS 5.0 // a press that moves further than this is a drag
#define PICK_POINTS 8.0

static Vec2 world_at(const Game *game, Vec2 pixel) {
    return camera_to_world(&game->camera, pixel);
}

// Buttons reach the scene at once, so a press, a move and a release within one frame stay apart.
static void pass_button(Game *game, const InputEvent *event) {
    if (game->hands.moved && event->type == INPUT_RELEASE) {
        game_control(game, 0);
    }
    hands_take_key(&game->hands, event);
    game_control(game, 0);
}

static void move_pointer(Game *game, Vec2 pixel) {
    Click *click = &game->click;
    if (click->is_pending &&
        vec2_distance(pixel, click->press.pointer) > CLICK_POINTS * game->ui.unit) {
        click->is_pending = false;
        if (click->is_withheld) {
            hands_move(&game->hands, click->press.pointer, true);
            pass_button(game, &click->press);
        }
    }
    if (game->panning) {
        lens_shift(&game->session->lens, &game->camera,
                   vec2_sub(world_at(game, game->hands.pointer), world_at(game, pixel)));
    }
    if (game->taping) {
        game->session->tape.to = world_at(game, pixel);
    }
    bool is_free = !game->ui.down && !ui_covers(&game->ui, pixel);
    hands_move(&game->hands, pixel, is_free || hands_hold_button(&game->hands));
}

static void press_left(Game *game, const InputEvent *event) {
    Session *session = game->session;
    Vec2 point = world_at(game, event->pointer);
    if (game->overlays.tape) {
        session->tape = (Tape){true, point, point};
        game->taping = true;
        return;
    }
    Click *click = &game->click;
    *click = (Click){.is_pending = true, .press = *event};
    pick_at(session->timeline.sim, point, PICK_POINTS * game->ui.unit / game->camera.scale,
            &click->body);
    // Someone who is studying a run means to pick, and would not want its future dropped.
    bool studying = session->paused || game->overlays.plots || session_is_replaying(session);
    click->is_withheld = studying && click->body.name;
    if (!click->is_withheld) {
        pass_button(game, event);
    }
}

static void release_left(Game *game, const InputEvent *event) {
    Click *click = &game->click;
    if (click->is_pending && click->body.name) {
        series_follow(&game->session->series, click->body.id, click->body.name);
        // Where a click is a shot, it must not keep opening the plots.
        bool was_shot = !click->is_withheld && game->scene_cursor == CURSOR_CROSSHAIR;
        game->overlays.plots = game->overlays.plots || !was_shot;
    }
    click->is_pending = false;
    game->taping = false;
    pass_button(game, event);
}

static bool repeats(Shortcut shortcut) {
    return shortcut == SHORTCUT_STEP || shortcut == SHORTCUT_STEP_BACK;
}

static void take_shortcut(Game *game, Shortcut shortcut, InputType type) {
    if (shortcut == SHORTCUT_REWIND) {
        game->rewinding = type != INPUT_RELEASE;
    } else if (shortcut == SHORTCUT_PAN) {
        game->panning = type != INPUT_RELEASE;
    } else if (type == INPUT_PRESS || (type == INPUT_REPEAT && repeats(shortcut))) {
        game_control(game, 0); // keys that were pressed before it come before it
        game_perform(game, shortcut);
    }
}

static Shortcut shortcut_of(const Game *game, const InputEvent *event) {
    static const struct {
        Key letter;
        Shortcut shortcut;
    } with_control[] = {{KEY_N, SHORTCUT_NEW},
                        {KEY_O, SHORTCUT_OPEN},
                        {KEY_S, SHORTCUT_SAVE},
                        {KEY_Q, SHORTCUT_QUIT}};
    for (int i = 0; i < COUNT_OF(with_control); i++) {
        if (input_is_command(event, with_control[i].letter)) {
            Shortcut shortcut = with_control[i].shortcut;
            return shortcut == SHORTCUT_SAVE && event->shift ? SHORTCUT_SAVE_AS : shortcut;
        }
    }
    return keyboard_shortcut(&game->keyboard, event->key);
}

// A shortcut that leads away from a page closes it; a few work over it, and the rest wait.
static void take_key_on_page(Game *game, const InputEvent *event) {
    if (pages_event(game, event) || event->type != INPUT_PRESS) {
        return;
    }
    Shortcut shortcut = shortcut_of(game, event);
    bool leads_away =
        shortcut != SHORTCUT_NONE &&
        (shortcut <= SHORTCUT_REWIND || shortcut == SHORTCUT_HELP || shortcut == SHORTCUT_XRAY);
    if (leads_away) {
        pages_close_all(game);
    }
    if (leads_away || shortcut >= SHORTCUT_FULL_SCREEN || shortcut == SHORTCUT_SAVE_REPLAY) {
        take_shortcut(game, shortcut, event->type);
    }
}

static void take_key(Game *game, const InputEvent *event) {
    Shortcut shortcut = shortcut_of(game, event);
    if (shortcut != SHORTCUT_NONE) {
        take_shortcut(game, shortcut, event->type);
    } else if (event->key == KEY_MOUSE_LEFT) {
        (event->type == INPUT_PRESS ? press_left : release_left)(game, event);
    } else if (event->key >= KEY_MOUSE_LEFT) {
        pass_button(game, event);
    } else if (!game->overlays.help || event->type == INPUT_RELEASE) {
        if (event->type == INPUT_PRESS && game->hands.keys[event->key].pressed) {
            game_control(game, 0); // two taps within a frame are still two
        }
        hands_take_key(&game->hands, event);
    }
}

void game_let_go(Game *game) {
    if (game->session->editing) {
        editor_settle(game->session->editor);
    }
    hands_let_go(&game->hands);
    game_control(game, 0);
    game->click.is_pending = false;
    game->rewinding = game->panning = game->taping = false;
}

void game_event(Game *game, const InputEvent *event) {
    if (event->key == KEY_MOUSE_LEFT || event->type == INPUT_FOCUS_LOST) {
        game->button_is_down = event->type == INPUT_PRESS;
    }
    game->is_dirty = true;
    game->hands.shift = event->shift;
    if (game_edit_event(game, event)) {
        return;
    }
    if (event->type == INPUT_POINTER || event->type == INPUT_WHEEL ||
        event->key >= KEY_MOUSE_LEFT) {
        move_pointer(game, event->pointer);
    }
    if (event->type == INPUT_PRESS) {
        game->keymap.uses_pad = key_is_on_pad(event->key);
    }
    bool binds_key = game->pages.awaits_key && event->type == INPUT_PRESS;
    if (!binds_key && ui_take_event(&game->ui, event)) {
        return;
    }
    if (game->pages.depth > 0 && (event->key != KEY_NONE || event->type == INPUT_TEXT)) {
        take_key_on_page(game, event);
        return;
    }
    switch (event->type) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
    case INPUT_RELEASE:
        take_key(game, event);
        break;
    case INPUT_AMOUNT:
        hands_take_key(&game->hands, event);
        break;
    case INPUT_WHEEL:
        lens_zoom_at(&game->session->lens, &game->camera, event->pointer, event->wheel);
        break;
    case INPUT_POINTER_LEFT:
        game->hands.over_scene = hands_hold_button(&game->hands);
        break;
    case INPUT_DROP:
        game_open(game, event->text);
        break;
    case INPUT_FOCUS_LOST:
        game_let_go(game);
        break;
    case INPUT_QUIT:
        game_perform(game, SHORTCUT_QUIT);
        break;
    default:
        break;
    }
}
