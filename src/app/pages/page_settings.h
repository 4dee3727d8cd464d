// The settings menu, and the one that rebinds keys.
#pragma once

#include "app/pages/page.h"

extern const Page page_settings, page_keys;
