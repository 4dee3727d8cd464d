// The picture of a clockwork: rings, stars and hazards.
#pragma once

#include "scenes/orbit/clockwork.h"

// `home_is_open` lights the home rings.
void clockwork_draw(const Clockwork *clockwork, bool home_is_open, const View *view,
                    const Canvas *canvas);

Ink clockwork_ring_ink(const Clockwork *clockwork, int ring);
