#include "app/input/bindings.h"

#include "system/system.h"

// A browser keeps some function keys for itself.
#define OR_IN_BROWSER(key, other) (SYSTEM_IS_BROWSER ? (other) : (key))

const Control bindings[SHORTCUT_COUNT] = {
    [SHORTCUT_TAB] = {"kind_1", "First kind", {KEY_1}, NULL},
    [SHORTCUT_TAB + 1] = {"kind_2", "Second kind", {KEY_2}, NULL},
    [SHORTCUT_TAB + 2] = {"kind_3", "Third kind", {KEY_3}, NULL},
    [SHORTCUT_TAB + 3] = {"kind_4", "Fourth kind", {KEY_4}, NULL},
    [SHORTCUT_TAB + 4] = {"kind_5", "Fifth kind", {KEY_5}, NULL},
    [SHORTCUT_TAB + 5] = {"kind_6", "Sixth kind", {KEY_6}, NULL},
    [SHORTCUT_PREVIOUS_SCENE] = {"previous_scene", "Previous scene", {KEY_LEFT_BRACKET}, "Scene"},
    [SHORTCUT_NEXT_SCENE] = {"next_scene", "Next scene", {KEY_RIGHT_BRACKET}, "Scene"},
    [SHORTCUT_HOME] = {"home", "Levels and scenes", {KEY_HOME}, NULL},
    [SHORTCUT_RESTART] = {"restart", "Restart", {KEY_R}, "Restart"},
    [SHORTCUT_PAUSE] = {"pause", "Pause or play", {KEY_P}, "Pause"},
    [SHORTCUT_STEP] = {"step", "One tick forward", {KEY_PERIOD}, NULL},
    [SHORTCUT_STEP_BACK] = {"step_back", "One tick back", {KEY_COMMA}, NULL},
    [SHORTCUT_REWIND] =
        {"rewind", "Hold to rewind", {KEY_BACKSPACE}, "Rewind", {KEY_PAD_LEFT_BUMPER}},
    [SHORTCUT_TAKE_OVER] = {"take_over", "Take over from here", {KEY_ENTER}, NULL},
    [SHORTCUT_SLOWER] = {"slower", "Slower", {KEY_MINUS}, NULL},
    [SHORTCUT_FASTER] = {"faster", "Faster", {KEY_EQUALS}, NULL},
    [SHORTCUT_SAVE_REPLAY] = {"save_replay", "Save a replay", {OR_IN_BROWSER(KEY_F5, KEY_7)}, NULL},
    [SHORTCUT_EDIT] = {"edit", "Edit or play", {KEY_TAB}, "Edit"},
    [SHORTCUT_KEEP] = {"keep", "Keep this moment", {KEY_F4}, NULL},
    [SHORTCUT_XRAY] = {"xray", "X-ray: see the working", {KEY_X}, "X-ray", {KEY_PAD_BACK}},
    [SHORTCUT_PLOTS] = {"plots", "Plots", {KEY_M}, NULL},
    [SHORTCUT_EXPORT_PLOT] = {"export_plot",
                              "Export the plots as CSV",
                              {OR_IN_BROWSER(KEY_F6, KEY_8)},
                              NULL},
    [SHORTCUT_GRID] = {"grid", "Metre grid", {KEY_G}, NULL},
    [SHORTCUT_TAPE] = {"tape", "Tape measure", {KEY_T}, NULL},
    [SHORTCUT_PAN] = {"pan", "Hold to pan", {KEY_MOUSE_MIDDLE}, NULL},
    [SHORTCUT_RESET_VIEW] = {"reset_view", "Reset zoom and pan", {KEY_0}, NULL},
    [SHORTCUT_HELP] = {"help", "This help", {OR_IN_BROWSER(KEY_F1, KEY_SLASH)}, "Help"},
    [SHORTCUT_BARE] = {"bare", "Hide the interface", {KEY_F2}, NULL},
    [SHORTCUT_TOOLS] = {"tools", "Tools, in a level", {OR_IN_BROWSER(KEY_F10, KEY_END)}, NULL},
    [SHORTCUT_TIMINGS] = {"timings", "Timings and counts", {OR_IN_BROWSER(KEY_F3, KEY_F8)}, NULL},
    [SHORTCUT_FULL_SCREEN] = {"full_screen", "Full screen", {KEY_F11}, NULL},
    [SHORTCUT_SCREENSHOT] = {"screenshot",
                             "Save a screenshot",
                             {OR_IN_BROWSER(KEY_F12, KEY_9)},
                             NULL},
    [SHORTCUT_SAVE_GIF] = {"save_gif", "Save a GIF", {KEY_F9}, NULL},
    [SHORTCUT_CANCEL] =
        {"cancel", "Close, cancel, or the menu", {KEY_ESCAPE}, "Menu", {KEY_PAD_START}},
    [SHORTCUT_NEW] = {"new", "New scene"},
    [SHORTCUT_OPEN] = {"open", "Open"},
    [SHORTCUT_SAVE] = {"save", "Save"},
    [SHORTCUT_SAVE_AS] = {"save_as", "Save as"},
    [SHORTCUT_QUIT] = {"quit", "Quit"},
    [SHORTCUT_FILE] = {"file", "File"},
    [SHORTCUT_MENU] = {"menu", "Menu"},
};
