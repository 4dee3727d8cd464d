// The column at the left: a lesson, the scene's figures, and sliders. A Sidebar is what lasts from
// frame to frame; a zeroed one is at rest.
#pragma once

#include "sim/lesson/lesson.h"
#include "ui/entry.h"

typedef struct Sidebar {
    Entries entries;
    double scroll, height;
    Vec2 mark;       // a pixel of its first card, which a panel covers while it is shown
    Error complaint; // about what was typed
} Sidebar;

// What the player asked of it.
typedef struct SidebarWish {
    bool has_action;
    Action action;
    LessonChange lesson;
} SidebarWish;

// Comes before all else that takes events. True when the event was the sidebar's.
bool sidebar_event(Sidebar *sidebar, const Sim *sim, const Ui *ui, const InputEvent *event,
                   SidebarWish *wish);

double sidebar_width(const Sim *sim);
