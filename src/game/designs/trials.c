#include "game/designs/trials.h"

#include "game/designs/design_commands.h"
#include "game/designs/design_reports.h"
#include "world/organisms/members.h"

static const char NO_TANK[] = "Trials are run in the tank scene.";

static void start(Game *game, JobKind job, Plan *plan) {
    cosmos_free(&game->cosmos);
    game->cosmos = (Cosmos){};
    cosmos_start(&game->cosmos, tank_new(job, plan));
    game->verdict = (Verdict){};
}

Refusal command_trial(Game *game, Message *message) {
    if (game->mode != MODE_TANK) return NO_TANK;
    Drawing drawing;
    JobKind job = design_take_job(message, JOB_COUNT);
    design_take_drawing(game->scratch, message, &drawing);
    if (message->refusal) return message->refusal;
    Plan *plan = plan_new("", &drawing); // a name that no design has, so that none refits it
    start(game, job, plan);
    plan_release(plan);
    return REFUSAL_NONE;
}

void trials_step(Game *game) {
    Universe *tank = game->cosmos.outermost;
    bool is_open = game_universe(game) == tank;
    if (is_open) tank_tend(tank);
    cosmos_step(&game->cosmos, game_tick(game));
    if (is_open && tank->ticks == TANK_TICKS) game->verdict = tank_verdict(tank);
}

Refusal trials_describe(const Game *game, Json *json) {
    if (game->mode != MODE_TANK) return NO_TANK;
    const Universe *tank = game->cosmos.outermost;
    const Organism *body = tank_body(tank);
    bool is_over = tank->ticks >= TANK_TICKS;
    Verdict verdict = is_over ? game->verdict : tank_verdict(tank);
    json_text(json, "job", JOBS[body->orders.job].key);
    json_double(json, "seconds", (double)(is_over ? TANK_TICKS : tank->ticks) / TICKS_PER_SECOND);
    json_float(json, "score", verdict.score);
    json_text(json, "limit", verdict.limit);
    Arena scratch = *game->scratch;
    Muster muster = members_muster(&scratch, tank);
    json_open_array(json, "members");
    for (int slot = 0; slot < body->plan->count; slot++) {
        if (muster.bodies[slot] >= 0) json_int(json, nullptr, universe_cells(tank)[muster.bodies[slot]].id);
    }
    json_close_array(json);
    designs_describe_anatomy(body->plan, json);
    return REFUSAL_NONE;
}

Refusal trials_describe_score(const Game *game, Message *question, Json *json) {
    Page page = game->book.pages[design_take_page(game, question, "design")];
    if (question->refusal) return question->refusal;
    json_text(json, "job", JOBS[page.job].key);
    json_float(json, "score", tank_try(*game->scratch, page.job, page.plan).score);
    return REFUSAL_NONE;
}

void trials_archive(Game *game, Archive *archive) {
    archive_float(archive, &game->verdict.score, 0, 1e30f);
    archive_text(archive, game->verdict.limit, sizeof game->verdict.limit);
    archive_require(archive,
                    !archive->fault && game->cosmos.scale == 0 && game->cosmos.outermost->fauna.count == 1);
}
