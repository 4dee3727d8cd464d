#include "parts/binding.h"

const char *const scene_key_names[] = {"left", "right", "up", "down", "space", "q",
                                       "e",    "z",     "c",  "v",    NULL};
const char *const idle_names[] = {"hold", "coast", "return", NULL};
