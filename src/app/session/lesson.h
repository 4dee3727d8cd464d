// A lesson in the window: the pupil's changes, and the stops that it puts to time.
#pragma once

#include "app/session/session.h"
#include "sim/lesson/lesson.h"

bool session_change_lesson(Session *session, LessonChange change, Error *error);

// Called each frame. Keeps the outcome of a question that has just been checked, and is then true.
bool session_check_answer(Session *session);
