// Keeps a command's outputs from destroying its inputs, or one another.
#pragma once

#include "app/cli/options.h"
#include "app/files/opened.h"

// False, with the cause, when any two of them are one file, however each is named. Only --save may
// go over the scene's own JSON file.
bool outputs_check(const Options *options, const Opened *opened, Error *error);
