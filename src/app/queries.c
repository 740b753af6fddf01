#include "app/queries.h"

#include "app/bench_requests.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/designs/design_reports.h"
#include "game/designs/trials.h"
#include "game/progress/evolution.h"
#include "game/reports/census.h"
#include "game/reports/history_report.h"
#include "game/reports/status.h"
#include "game/reports/survey.h"
#include "game/save/game_archive.h"
#include "render/flock.h"
#include "view/hud/inspect.h"
#include "view/hud/name_tags.h"
#include "view/hud/whereabouts.h"
#include "view/presenters.h"

static void status(App *app, Json *json) {
    json_text(json, "scene", app->stage->name);
    status_describe(app->play.game, json);
}

static void hash(App *app, Json *json) {
    json_text(json, "hash",
              text_format(app->play.game->scratch, "%016llx", (unsigned long long)game_hash(app->play.game)));
}

// Composes a frame without drawing it.
static void picture(App *app, Json *json) {
    play_compose(&app->play);
    whereabouts_describe_picture(app->play.game->scratch, &app->play.view, json);
}

static void hud(App *app, Json *json) {
    json_text(json, "scene", app->stage->name);
    json_double(json, "seconds", (double)app->play.game->ticks / TICKS_PER_SECOND);
    json_bool(json, "onBench", app->bench.is_open);
    play_describe(&app->play, json);
    if (!app->stage->compose) toolbox_describe(&app->play.toolbox, json); // a tool needs the game's own water
    if (app->stage->describe) app->stage->describe(&app->play, json);
}

// Some of the plankton as they were last drawn, each as [x, y, z, vx, vy, vz]. Under node there are none.
static void boids(App *, Json *json) {
    constexpr int MOST = 10'000;
    Boid *sample = MEMORY_NEW(Boid, MOST);
    int count = flock_read(sample, MOST);
    json_open_array(json, "boids");
    for (int i = 0; i < count; i++) {
        json_open_array(json, nullptr);
        for (int axis = 0; axis < 3; axis++) json_float(json, nullptr, sample[i].position[axis]);
        for (int axis = 0; axis < 3; axis++) json_float(json, nullptr, sample[i].velocity[axis]);
        json_close_array(json);
    }
    json_close_array(json);
    memory_free(sample);
}

// Where each field lies in a save's contents.
static void save_map(App *app, Json *json) {
    Archive writer = {.map = json};
    json_open_array(json, "fields");
    game_archive(&app->play.game, &writer);
    json_close_array(json);
    archive_free(&writer);
}

static void trial(App *app, Json *json) {
    Refusal refusal = trials_describe(app->play.game, json);
    if (refusal) json_text(json, "refusal", refusal);
}

static void designs(App *app, Json *json) { designs_describe(app->play.game, json); }
static void life(App *app, Json *json) { census_describe(app->play.game, json); }
static void descent(App *app, Json *json) { census_describe_descent(app->play.game, json); }
static void memory(App *, Json *json) { json_int(json, "bytes", (i64)memory_in_use()); }
static void budget(App *app, Json *json) { budget_describe(&app->play.game->cosmos, json); }
static void survey(App *app, Json *json) { survey_describe(app->play.game, json); }
static void evolutions(App *app, Json *json) { evolution_describe_tree(app->play.game, json); }
static void history(App *app, Json *json) { history_describe(app->play.game, json); }
static void names(App *app, Json *json) { name_tags_describe(app->play.game, json); }
static void card(App *app, Json *json) { inspect_describe(&app->play.view, app->play.game, json); }
static void wild(App *app, Json *json) { inspect_describe_wild(&app->play.view, app->play.game, json); }
static void achievements(App *app, Json *json) { achievements_describe(&app->play.game->achievements, json); }
static void genes(App *app, Json *json) { genes_describe(&app->play.game->genome, json); }
static void guide(App *app, Json *json) {
    guide_describe(app->play.game->scratch, &app->play.game->guide, json);
}

static const struct {
    const char *type;
    void (*answer)(App *app, Json *json);
} QUERIES[] = {
    // clang-format off
    {"status", status},
    {"hash", hash},
    {"hud", hud},
    {"survey", survey},
    {"evolutions", evolutions},
    {"history", history},
    {"designs", designs},
    {"trial", trial},
    {"life", life},
    {"descent", descent},
    {"wild", wild},
    {"card", card},
    {"names", names},
    {"guide", guide},
    {"genes", genes},
{"achievements", achievements},
    {"boids", boids},
    {"picture", picture},
    {"memory", memory},
    {"budget", budget},
    {"saveMap", save_map},
    // clang-format on
};

Refusal queries_answer(App *app, Message *question, Json *json) {
    const char *type = message_text(question, "type");
    if (question->refusal) return question->refusal;
    for (int i = 0; i < COUNT_OF(QUERIES); i++) {
        if (!text_equals(QUERIES[i].type, type)) continue;
        QUERIES[i].answer(app, json);
        return REFUSAL_NONE;
    }
    if (text_equals(type, "score")) return trials_describe_score(app->play.game, question, json);
    const Presenter *presenter = presenters_find_answerer(type);
    if (presenter) return presenter->answer(app->play.game, question, json);
    const BenchRequest *of_the_bench = bench_find_question(type);
    if (of_the_bench) return bench_serve(of_the_bench, app, question, json);
    const Question *of_an_act = act_find_question(type);
    if (of_an_act) {
        of_an_act->answer(app->play.game, json);
        return REFUSAL_NONE;
    }
    return text_format(app->play.game->scratch, "There is no question called `%.60s`.", type);
}
