// The game's window: input in, draw lists out. Sizes and positions are the picture's own pixels.
// A Window borrows its Fonts.
#pragma once

#include "base/error.h"
#include "base/input.h"
#include "draw/list.h"
#include "platform/fonts.h"

typedef struct Window Window;

// NULL, with the cause, when there is no display to open it on.
Window *window_open(int width, int height, Fonts *fonts, Error *error);
void window_close(Window *window);

// Gives the next event, sleeping up to `seconds` for one; false when none came.
bool window_next_event(Window *window, double seconds, InputEvent *event);

void window_size(const Window *window, int *width, int *height);
bool window_is_hidden(const Window *window); // minimised, so not worth drawing

// The time between the display's frames. Showing a list may or may not wait for one.
double window_frame_seconds(const Window *window);
void window_show(Window *window, const DrawList *list);
const char *window_renderer_name(const Window *window);

void window_set_title(Window *window, const char *title);
void window_set_cursor(Window *window, Cursor cursor);
void window_toggle_full_screen(Window *window);

// Typed text comes only while it is asked for, since an input method would take the game's keys.
void window_set_typing(Window *window, bool typing);
Clipboard window_clipboard(Window *window);

// Gives the window the picture in `list` as its icon; transparent parts stay transparent.
void window_set_icon(Window *window, const DrawList *list);

// What is printed on this key in the player's layout, such as "Z" for KEY_W on AZERTY. The text
// lasts until the next call.
const char *window_key_label(Window *window, Key key);
