// An artillery scene written out: as a report, and as a document.
#pragma once

#include "scenes/artillery/scene.h"

void artillery_report(const Sim *sim, JsonWriter *json);
bool artillery_capture(const Sim *sim, Document *document);
