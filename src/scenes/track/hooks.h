// The descriptor's hooks that have a file to themselves, and what those files share.
#pragma once

#include "scenes/track/scene.h"

bool track_check(const Document *document, Fault *fault);
void *track_start(Sim *sim, Store *store);
bool track_capture(const Sim *sim, Document *document);
void track_step(Sim *sim);
Hum track_hum(const Sim *sim);
void track_draw(const Sim *sim, const View *view, const Canvas *canvas);
void track_hud(const Sim *sim, Hud *hud);
void track_legend(const Sim *sim, Legend *legend);
void track_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working);
