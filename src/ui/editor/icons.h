// The tools' little pictures.
#pragma once

#include "ui/editor/family.h"
#include "ui/ui.h"

// The one with this tool's name, or else one for the family's form. `family` may be NULL.
void icon_draw(const Ui *ui, Vec2 center, const char *name, const Family *family, Color color);
