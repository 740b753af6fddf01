#include "game/designs/design_reports.h"

#include "base/text.h"
#include "game/designs/design_commands.h"
#include "world/core/kinds.h"
#include "world/organisms/design/design_code.h"
#include "world/organisms/design/starters.h"

static int count_living(const Game *game, const char *name) {
    int living = 0;
    for (const Place *place = cosmos_next_stored(&game->cosmos, nullptr); place;
         place = cosmos_next_stored(&game->cosmos, place)) {
        EACH_ORGANISM(organism, &place->stored->fauna)
        living += organism_is_of(organism, name);
    }
    return living;
}

static void describe_page(const Game *game, int index, Json *json) {
    Arena scratch = *game->scratch;
    Page page = game->book.pages[index];
    Drawing drawing;
    plan_drawing(page.plan, &drawing);
    json_open_object(json, nullptr);
    json_text(json, "name", page.plan->name);
    json_text(json, "title", starters_title(page.plan->name));
    drawing_describe(&drawing, json, "drawing");
    json_text(json, "job", JOBS[page.job].key);
    json_text(json, "code", design_code_write(&scratch, page.plan, page.job));
    json_bool(json, "starter", book_is_starter(index));
    json_int(json, "cells", page.plan->count);
    json_int(json, "living", count_living(game, page.plan->name));
    json_close_object(json);
}

static void describe_job(const Game *game, JobKind kind, Json *json) {
    const Job *job = &JOBS[kind];
    json_open_object(json, nullptr);
    json_text(json, "key", job->key);
    json_text(json, "name", job->name);
    json_text(json, "text", job->text);
    json_text(json, "needs", job->needs);
    json_text(json, "unit", job->unit);
    json_bool(json, "known", kind >= JOBS_FOR_DESIGNS || design_is_known(game, kind));
    json_close_object(json);
}

void designs_describe(const Game *game, Json *json) {
    json_int(json, "budget", design_budget(game));
    json_open_array(json, "designs");
    for (int page = 0; page < game->book.count; page++) {
        if (design_is_known(game, page)) describe_page(game, page, json);
    }
    json_close_array(json);
    json_open_array(json, "jobs");
    for (JobKind job = 0; job < JOB_COUNT; job++) describe_job(game, job, json);
    json_close_array(json);
}

void designs_describe_anatomy(const Plan *plan, Json *json) {
    json_int(json, "room", plan_room(plan));
    json_float(json, "speed", plan->gait.speed);
    json_open_array(json, "organs");
    for (int slot = 0; slot < plan->count; slot++) {
        const Organ *organ = &plan->organs[slot];
        json_open_object(json, nullptr);
        json_int(json, "column", plan->cells[slot].site.column);
        json_int(json, "row", plan->cells[slot].site.row);
        json_text(json, "kind", KINDS[plan->cells[slot].kind].key);
        json_text(json, "organ", ORGANS[organ->kind].key);
        json_float(json, "strength", organ->strength);
        json_text(json, "flaw", FLAW_TEXTS[organ->flaw]);
        json_close_object(json);
    }
    json_close_array(json);
}
