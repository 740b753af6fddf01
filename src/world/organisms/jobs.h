// The work that a body can be given. Any body can have any job, and does it as well as its organs allow.
#pragma once

#include "base/keys.h"
#include "base/types.h"

// Designs' codes go by these numbers: add just before JOB_RACE only.
typedef enum : u8 {
    JOB_DRIVE,
    JOB_FERRY,
    JOB_NURSE,
    JOB_SWEEP,
    JOB_BRIDGE,
    JOB_DIG,
    JOB_SORT,
    JOB_CALL,
    JOB_GUARD,
    JOB_PUMP,
    JOB_RACE, // only in the lab
    JOB_COUNT
} JobKind;

constexpr int JOBS_FOR_DESIGNS = JOB_RACE; // those that a design or an order can name

typedef struct {
    const char *key, *name;
    const char *worker; // what one that has this job is called
    const char *text, *needs;
    const char *unit; // of its rate, and of its trial's score
    int places;       // that an order names
} Job;

extern const Job JOBS[JOB_COUNT];
extern const KeyTable JOB_KEYS;

// JOB_COUNT if there is none with that key.
[[nodiscard]] JobKind jobs_named(const char *key);
