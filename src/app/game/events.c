#include "app/game/events.h"

#include "app/game/commands.h"
#include "app/game/documents.h"
#include "app/game/share.h"

static void take_shortcut(Game *game, Shortcut shortcut, InputType type) {
    bool repeats = shortcut == SHORTCUT_STEP || shortcut == SHORTCUT_STEP_BACK;
    if (shortcut == SHORTCUT_REWIND) {
        game->input.rewinding = type != INPUT_RELEASE;
    } else if (shortcut == SHORTCUT_PAN) {
        game->input.panning = type != INPUT_RELEASE;
    } else if (type == INPUT_PRESS || (type == INPUT_REPEAT && repeats)) {
        // Keys that were pressed before it come before it.
        scene_input_control(&game->input, game_session(game), 0);
        game_perform(game, shortcut);
    }
}

// A shortcut that leads away from a page closes it; a few work over it, and the rest wait.
static void take_on_page(Game *game, const InputEvent *event, Shortcut shortcut) {
    PageContext context = game_page_context(game);
    PageOutcome outcome =
        pages_event(&game->pages, &context, &game->viewport.ui, event, &game->notice);
    game_answer_page(game, outcome);
    if (outcome.is_taken || event->type != INPUT_PRESS || shortcut == SHORTCUT_NONE) {
        return;
    }
    bool leads_away =
        shortcut <= SHORTCUT_REWIND || shortcut == SHORTCUT_HELP || shortcut == SHORTCUT_XRAY;
    if (leads_away) {
        pages_close_all(&game->pages);
    }
    if (leads_away || shortcut >= SHORTCUT_FULL_SCREEN || shortcut == SHORTCUT_SAVE_REPLAY) {
        take_shortcut(game, shortcut, event->type);
    }
}

// Time stands still in the editor, which has its own ways to measure and to move the view.
static bool is_for_play(Shortcut shortcut) {
    return (shortcut >= SHORTCUT_RESTART && shortcut <= SHORTCUT_SAVE_REPLAY) ||
           (shortcut >= SHORTCUT_XRAY && shortcut <= SHORTCUT_RESET_VIEW) ||
           (shortcut >= SHORTCUT_BARE && shortcut <= SHORTCUT_TIMINGS);
}

// True when the event was the editor's, or means nothing while editing.
static bool take_in_editor(Game *game, const InputEvent *event, Shortcut shortcut) {
    Viewport *viewport = &game->viewport;
    bool is_for_help =
        viewport->overlays.help && event->key != KEY_NONE && event->key < KEY_MOUSE_LEFT;
    return (!is_for_help && editor_event(game_session(game)->editor, &viewport->ui, event)) ||
           (!input_is_command(event, event->letter) && is_for_play(shortcut));
}

static bool turns_page(const InputEvent *event) {
    return !event->control &&
           (menu_move_of(event) == MENU_LEFT || menu_move_of(event) == MENU_RIGHT);
}

static bool take_in_sidebar(Game *game, const InputEvent *event) {
    Session *session = game_session(game);
    SidebarWish wish;
    bool is_taken =
        sidebar_event(&session->sidebar, session->timeline.sim, &game->viewport.ui, event, &wish);
    if (wish.has_action) {
        scene_input_act(&game->input, session, wish.action);
    }
    game_change_lesson(game, wish.lesson);
    return is_taken;
}

static void take_event(Game *game, const InputEvent *event) {
    SceneInput *input = &game->input;
    Session *session = game_session(game);
    Shortcut shortcut = keyboard_shortcut(&game->settings.keyboard, event);
    bool has_page = game->pages.depth > 0;
    if (event->key == KEY_MOUSE_LEFT || event->type == INPUT_FOCUS_LOST) {
        input->button_is_down = event->type == INPUT_PRESS;
    }
    game->is_dirty = true;
    input->state.shift = event->shift;
    if (share_take_paste(game, event)) {
        return;
    }
    if (!session->editing && !has_page && !game->viewport.overlays.help &&
        take_in_sidebar(game, event)) {
        return;
    }
    if (session->editing && !has_page && take_in_editor(game, event, shortcut)) {
        return;
    }
    if (event->type == INPUT_POINTER || event->type == INPUT_WHEEL ||
        event->key >= KEY_MOUSE_LEFT) {
        scene_input_move(input, session, event->pointer);
    }
    if (event->type == INPUT_PRESS) {
        game->keymap.uses_pad = key_is_on_pad(event->key);
    }
    bool binds_key = game->pages.state.awaits_key && event->type == INPUT_PRESS;
    if (!binds_key && ui_take_event(&game->viewport.ui, event)) {
        return;
    }
    if (event->type == INPUT_DROP) {
        game_open(game, event->text);
    } else if (event->type == INPUT_QUIT) {
        game_quit(game);
    } else if (has_page && (event->key != KEY_NONE || event->text)) {
        take_on_page(game, event, shortcut);
    } else if (game->viewport.overlays.help && turns_page(event)) {
        game->viewport.overlays.help_keys = menu_move_of(event) == MENU_RIGHT;
    } else if (shortcut != SHORTCUT_NONE && event->type != INPUT_AMOUNT) {
        take_shortcut(game, shortcut, event->type);
    } else {
        scene_input_event(input, session, event);
    }
}

static void take_touch(void *game, const InputEvent *event) {
    take_event(game, event);
}

static void take_touch_button(void *context, TouchButton button, InputType type) {
    Game *game = context;
    Key key = (Key)button.number;
    if (button.use == TOUCH_CONTROL) {
        scene_input_touch(&game->input, game_session(game), button.number, type);
    } else if (button.use == TOUCH_SHORTCUT) {
        take_shortcut(game, (Shortcut)button.number, type);
    } else if (button.use != TOUCH_SHIFT) {
        take_event(game, &(InputEvent){type, key, .control = button.use == TOUCH_COMMAND,
                                       .letter = key <= KEY_Z ? key : KEY_NONE,
                                       .shift = game->touch.shift && button.use == TOUCH_KEY});
    }
    game->input.state.shift = game->touch.shift;
}

static TouchSink touch_sink(Game *game) {
    return (TouchSink){&game->viewport, take_touch, take_touch_button, game};
}

void game_event(Game *game, const InputEvent *event) {
    TouchSink sink = touch_sink(game);
    game->is_dirty = true;
    if (!touch_event(&game->touch, &sink, event)) {
        take_event(game, event);
    }
}

void game_follow_fingers(Game *game, double seconds) {
    TouchSink sink = touch_sink(game);
    game->is_dirty = game->is_dirty || touch_is_down(&game->touch);
    touch_pass_time(&game->touch, &sink, seconds);
}
