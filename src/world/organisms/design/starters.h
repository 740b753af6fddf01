// The designs that every book begins with. A starter is a drawing, a name and a first job, and nothing more.
#pragma once

#include "world/organisms/design/plan.h"
#include "world/organisms/jobs.h"

typedef struct {
    const char *name, *title;
    const char *drawing;
} Starter;

// By their jobs.
extern const Starter STARTERS[JOBS_FOR_DESIGNS];

// The caller is its first user.
[[nodiscard]] Plan *starters_plan(JobKind job);

// The job of the starter with that name, or JOB_COUNT.
[[nodiscard]] JobKind starters_named(const char *name);

// What the player reads for a design: a starter's title, or the name that was given.
[[nodiscard]] const char *starters_title(const char *name);
