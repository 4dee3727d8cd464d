// Keeps the list of pairs of parts whose bounds overlap.
#pragma once

#include "physics/body/state.h"

PartPairing *pairing_create(Store *store, const BodyWorld *world);
void pairing_update(BodyWorld *world);
