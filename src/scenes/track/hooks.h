// The descriptor's hooks that have a file to themselves, and what those files share.
#pragma once

#include "scenes/track/scene.h"

void *track_start(Sim *sim, Store *store);
bool track_capture(const Sim *sim, Document *document);
void track_step(Sim *sim);
Hum track_hum(const Sim *sim);
Car track_car_shown(const Track *track, int index, double blend);
void track_draw(const Sim *sim, const View *view, const Canvas *canvas);
void track_hud(const Sim *sim, Hud *hud);
void track_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
