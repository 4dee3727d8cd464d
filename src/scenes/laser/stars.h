// A field of faint stars that slides a little as the camera moves. It needs no memory.
#pragma once

#include "draw/canvas.h"

void stars_draw(const Canvas *canvas);
