#include "app/stages.h"

#include "base/text.h"
#include "lab/aquarium.h"
#include "lab/benchmarks.h"
#include "lab/lava.h"
#include "lab/sandbox.h"
#include "lab/swarm.h"
#include "lab/tank.h"

#include <stdio.h>
#include <string.h>

static Game *make_story(u32 seed, int) { return story_new(seed); }

static const Stage STORY_STAGE = {.name = "story", .make = make_story};

static const Stage *const STAGES[] = {
    &STORY_STAGE, &SANDBOX_STAGE, &SWARM_STAGE, &LAVA_STAGE, &COLONY_STAGE,
    &CRUSH_STAGE, &BLOOM_STAGE,   &SHOAL_STAGE, &TANK_STAGE, &AQUARIUM_STAGE,
};

const Stage *stage_named(const char *name) {
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        if (text_equals(STAGES[i]->name, name)) return STAGES[i];
    }
    return nullptr;
}

// The last two are the page's own, so that one set of options serves both the harness and an address.
static bool is_option(const char *name) {
    static const char *const NAMES[] = {"scene", "seed", "cells", "count", "keepBook", "manual", "quality"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (text_equals(NAMES[i], name)) return true;
    }
    return false;
}

const Stage *stage_find(Message *options) {
    for (int i = 0; i < options->field_count; i++) {
        const char *key = options->fields[i].key;
        if (!is_option(key)) message_refuse(options, "There is no option called `%.60s`.", key);
    }
    if (!message_has(options, "scene")) return STAGES[0];
    const char *name = message_text(options, "scene");
    const Stage *stage = stage_named(name);
    if (stage) return stage;
    char names[256] = "";
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        (void)snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i ? ", " : "",
                       STAGES[i]->name);
    }
    message_refuse(options, "There is no scene called `%.60s`. The scenes are: %s.", name, names);
    return nullptr;
}

int stage_count(const Stage *stage, Message *options) {
    static const char *const OPTIONS[] = {"cells", "count"};
    int count = stage->usual;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (!message_has(options, OPTIONS[i])) continue;
        if (stage->count_option && text_equals(stage->count_option, OPTIONS[i])) {
            count = message_int(options, OPTIONS[i], stage->least, stage->most);
        } else {
            message_refuse(options, "The %s scene does not take `%s`.", stage->name, OPTIONS[i]);
        }
    }
    return count;
}
