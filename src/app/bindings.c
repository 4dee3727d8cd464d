#include "app/bindings.h"

const Control bindings[SHORTCUT_COUNT] = {
    [SHORTCUT_TAB] = {"kind_1", "Kind of scene", {KEY_1}, NULL},
    [SHORTCUT_TAB + 1] = {"kind_2", "Second kind", {KEY_2}, NULL},
    [SHORTCUT_TAB + 2] = {"kind_3", "Third kind", {KEY_3}, NULL},
    [SHORTCUT_TAB + 3] = {"kind_4", "Fourth kind", {KEY_4}, NULL},
    [SHORTCUT_TAB + 4] = {"kind_5", "Fifth kind", {KEY_5}, NULL},
    [SHORTCUT_TAB + 5] = {"kind_6", "Sixth kind", {KEY_6}, NULL},
    [SHORTCUT_PREVIOUS_SCENE] = {"previous_scene", "Previous scene", {KEY_LEFT_BRACKET}, "Scene"},
    [SHORTCUT_NEXT_SCENE] = {"next_scene", "Next scene", {KEY_RIGHT_BRACKET}, "Scene"},
    [SHORTCUT_RESTART] = {"restart", "Restart", {KEY_R}, "Restart"},
    [SHORTCUT_PAUSE] = {"pause", "Pause or play", {KEY_P}, "Pause"},
    [SHORTCUT_STEP] = {"step", "One tick forward", {KEY_PERIOD}, NULL},
    [SHORTCUT_STEP_BACK] = {"step_back", "One tick back", {KEY_COMMA}, NULL},
    [SHORTCUT_REWIND] = {"rewind", "Hold to rewind", {KEY_BACKSPACE}, "Rewind"},
    [SHORTCUT_TAKE_OVER] = {"take_over", "Take over from here", {KEY_ENTER}, NULL},
    [SHORTCUT_SLOWER] = {"slower", "Slower", {KEY_MINUS}, NULL},
    [SHORTCUT_FASTER] = {"faster", "Faster", {KEY_EQUALS}, NULL},
    [SHORTCUT_SAVE_REPLAY] = {"save_replay", "Save a replay", {KEY_F5}, NULL},
    [SHORTCUT_XRAY] = {"xray", "X-ray: see the working", {KEY_X}, "X-ray"},
    [SHORTCUT_PLOTS] = {"plots", "Plots", {KEY_M}, NULL},
    [SHORTCUT_EXPORT_PLOT] = {"export_plot", "Export the plots as CSV", {KEY_F6}, NULL},
    [SHORTCUT_GRID] = {"grid", "Metre grid", {KEY_G}, NULL},
    [SHORTCUT_TAPE] = {"tape", "Tape measure", {KEY_T}, NULL},
    [SHORTCUT_PAN] = {"pan", "Hold to pan", {KEY_MOUSE_MIDDLE}, NULL},
    [SHORTCUT_RESET_VIEW] = {"reset_view", "Reset zoom and pan", {KEY_0}, NULL},
    [SHORTCUT_HELP] = {"help", "This help", {KEY_F1}, "Help"},
    [SHORTCUT_BARE] = {"bare", "Hide the interface", {KEY_F2}, NULL},
    [SHORTCUT_TIMINGS] = {"timings", "Timings and counts", {KEY_F3}, NULL},
    [SHORTCUT_FULL_SCREEN] = {"full_screen", "Full screen", {KEY_F11}, NULL},
    [SHORTCUT_SCREENSHOT] = {"screenshot", "Save a screenshot", {KEY_F12}, NULL},
    [SHORTCUT_CANCEL] = {"cancel", "Close or cancel", {KEY_ESCAPE}, NULL},
};

int bindings_find(const Control *controls, int count, Key key) {
    for (int i = 0; i < count && key != KEY_NONE; i++) {
        for (int k = 0; k < CONTROL_MAX_KEYS; k++) {
            if (controls[i].keys[k] == key) {
                return i;
            }
        }
    }
    return -1;
}
