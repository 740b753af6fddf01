// Finds what a body does best, by running each job's trial a slice at a time, so that no frame waits for it.
#pragma once

#include "base/json.h"
#include "world/tank/tank.h"

// A zeroed Appraisal is of nothing.
typedef struct {
    Plan *plan;
    Universe *tank; // of the trial that is under way
    int trials;     // that are over. The last of all is the starter's, at the best job
    JobKind best;
    float score, starter_score; // at that job
} Appraisal;

// Goes on with that drawing's, or starts it in place of any other's.
void appraisal_advance(Appraisal *appraisal, Arena scratch, const Drawing *drawing);

// Writes `done`, and once it is `job`, `score` and `starterScore`, into the open object.
void appraisal_describe(const Appraisal *appraisal, Json *json);
