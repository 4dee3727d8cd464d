// The pages for making, opening and saving scenes.
#pragma once

#include "app/pages/page.h"

extern const Page page_file, page_new, page_open, page_save_as, page_replace, page_unsaved,
    page_recover;
