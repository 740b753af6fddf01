// How one habitat treats organisms. Zero is the default for each.
#pragma once

#include "world/organisms/jobs.h"

typedef struct Craft Craft;
typedef struct Wildlife Wildlife;

typedef struct {
    const Craft *crafts[JOB_COUNT]; // how each job is done here; nullptr where there is no such work
    const Wildlife *wildlife;       // nullptr where none are wild
    bool embedded; // bodies lie within the crowd, and neither push it nor are stirred with it
} OrganismRules;
