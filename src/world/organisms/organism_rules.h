// How one habitat treats organisms. Zero is the default for each.
#pragma once

#include "base/maths.h"
#include "world/organisms/jobs.h"

typedef struct Craft Craft;
typedef struct Wildlife Wildlife;
typedef struct Universe Universe;

typedef struct {
    const Craft *crafts[JOB_COUNT]; // how each job is done here; nullptr where there is no such work
    const Wildlife *wildlife;       // nullptr where none are wild
    bool embedded; // bodies lie within the crowd, and neither push it nor are stirred with it
    // A drag that ends anywhere else was meant for the cells around the ferry, and moves no route.
    bool routes_only_to_sources;
    // Optional: whether a ferry finds cells at that place, besides at springs and the ends of currents.
    bool (*is_source)(const Universe *universe, Vec2 place);
} OrganismRules;
