// The clock and the folders that the operating system provides. None of it needs a display.
#pragma once

#include "base/text.h"

// Seconds since some fixed moment; never runs backward.
double system_seconds(void);

// Each appends a folder's path, ending in a slash, or gives false.
bool system_program_folder(Text *path);
bool system_user_folder(Text *path); // creates it

// Between these two, whatever a library prints on standard error is dropped.
int system_hush(void);
void system_unhush(int hushed);
