#include "world/organisms/jobs.h"

#include "base/text.h"

const Job JOBS[JOB_COUNT] = {
    [JOB_DRIVE] = {"drive", "Drive", "driver", "Drives the water, so that you can draw more current.",
                   "Mouths, or pumps round a belly", "extra length", 1},
    [JOB_FERRY] = {"ferry", "Ferry", "ferry", "Swallows cells, swims its route, and lets them out.",
                   "A belly, mouths and tails", "cells a second", 2},
    [JOB_NURSE] = {"nurse", "Nurse", "nurse", "Eats at a spring or a bloom, and buds new cells.",
                   "Mouths and wombs", "buds a second", 1},
    [JOB_SWEEP] = {"sweep", "Sweep", "sweeper", "Seeks out stray cells, and brings them to a current.",
                   "Width, mouths, speed and eyes", "strays a second", 1},
    [JOB_BRIDGE] = {"bridge", "Bridge", "bridge",
                    "Lies on a crossing, and passes one current under the other.",
                    "Length, and pumps round a belly", "cells a second", 1},
    [JOB_DIG] = {"dig", "Dig", "digger", "Grinds rock away, starting with any that buries a spring.",
                 "Teeth in front and tails behind", "of rock a second", 1},
    [JOB_SORT] = {"sort", "Sort", "sorter", "Sits on a fork, and combs one kind down the branch.",
                  "Teeth and fronds", "cells a second", 1},
    [JOB_CALL] = {"call", "Call", "caller", "Rides a bloom, gathers a flock, and beams its fry to a trail.",
                  "Voices, and speed to keep up", "fry a second", 1},
    [JOB_GUARD] = {"guard", "Guard", "guard", "Patrols a bloom, and stings the grazers away.",
                   "Eyes, speed, and teeth or mouths", "grazers a second", 1},
    [JOB_PUMP] = {"pump", "Pump", "pump", "Pumps the vessel that it lies on, or makes a spring give more.",
                  "Pumps and a belly", "meals a second", 1},
    [JOB_RACE] = {"race", "Race", "racer", "Swims round the buoys.", "Tails behind a slim body",
                  "units a second", 0},
};

static const char *job_key(int job) { return JOBS[job].key; }

const KeyTable JOB_KEYS = {job_key, JOB_COUNT};

JobKind jobs_named(const char *key) {
    JobKind job = 0;
    while (job < JOB_COUNT && !text_equals(JOBS[job].key, key)) job++;
    return job;
}
