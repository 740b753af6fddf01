// What shows of a job in the water round a body: a route, a net, a sting, a course.
#pragma once

#include "view/universe/palette.h"

void work_marks_add(Scene *scene, const Universe *universe, const Palette *palette);
