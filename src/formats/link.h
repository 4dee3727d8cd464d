// Links that hold a scene or a replay: SITE#carom-1.DATA, where DATA is the file's text as a zlib
// stream in unpadded base64url. A browser sends no fragment to the server.
#pragma once

#include "formats/source.h"

enum {
    // The longest that is made. Windows allows no longer command line.
    LINK_LIMIT = 32000
};

// Whether it is a web address, or else holds a link's fragment.
bool link_is_one(const char *text);
bool link_has_fragment(const char *text);

// Appends the link, however long. What `site` has from its own `?` or `#` on is left out.
void link_write(const char *site, const Text *file, Text *link);

// Line breaks within the data and anything after it, as mail adds them, are passed over. Free the
// source even on failure.
bool link_read(const char *link, Source *source, Error *error);

// Appends NAME from an address with `?scene=NAME` and no fragment; false when it is not one.
bool link_scene_name(const char *link, Text *name);
