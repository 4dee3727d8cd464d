// From a document to the starting grid, and from a running race back to a document.
#pragma once

#include "scenes/track/scene.h"

void *track_start(Sim *sim, Store *store);
bool track_capture(const Sim *sim, Document *document);
