// The five kinds of cell: what makes each, and what it does.
#pragma once

#include "world/core/universe.h"

typedef struct {
    const char *key, *name, *plural;
} KindInfo;

extern const KindInfo KINDS[KIND_COUNT];

// The kind that a feature makes of the Stems that linger in it; KIND_STEM if it makes none.
[[nodiscard]] Kind kinds_made_by(FeatureKind feature);

// The most that it gives in a second: a zone's conversions, or a spring's meals.
[[nodiscard]] float kinds_yield(const Feature *feature, const Traits *traits);

// Whether it is a zone that converts nearly all that it can.
[[nodiscard]] bool kinds_is_at_limit(const Feature *feature, const Traits *traits);

// Lets the zones convert the Stems that linger in them, but for those whose ids are below `least_id`.
void kinds_work_zones(Universe *universe, Tick tick, u32 least_id);

// Converts cells, and lets Leaves feed, Muscles swim and Shells settle.
void kinds_step(Universe *universe, Tick tick);

// KIND_COUNT if there is none with that key.
[[nodiscard]] Kind kinds_named(const char *key);

// Whether the universe has the zones that it takes to make that kind.
[[nodiscard]] bool kinds_are_made(const Universe *universe, Kind kind);
