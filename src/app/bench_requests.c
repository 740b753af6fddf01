#include "app/bench_requests.h"

#include "base/text.h"
#include "game/commands/commands.h"
#include "game/designs/design_commands.h"
#include "game/designs/design_reports.h"
#include "world/core/kinds.h"
#include "world/organisms/design/design_code.h"
#include "world/organisms/mould.h"

constexpr float LARGEST_PX = 1e5f;

static Refusal set_open(App *app, Message *request, Json *) {
    bool on = message_bool(request, "on");
    if (request->refusal) return request->refusal;
    toolbox_cancel(&app->play.toolbox);
    if (on) {
        bench_open(&app->bench, &app->play);
    } else {
        bench_close(&app->bench);
    }
    return REFUSAL_NONE;
}

static Refusal set_window(App *app, Message *request, Json *) {
    Vec2 corner = message_vec2(request, "x", "y", LARGEST_PX);
    Vec2 size = {message_float(request, "width", 1, LARGEST_PX),
                 message_float(request, "height", 1, LARGEST_PX)};
    bool shows_all = message_int(request, "whole", 0, 1);
    if (request->refusal) return request->refusal;
    app->bench.window_px = (Box){corner, vec2_add(corner, size)};
    app->bench.shows_all = shows_all;
    return REFUSAL_NONE;
}

static Refusal start_trial(App *app, Message *request, Json *) {
    const char *job = message_text(request, "job"), *drawing = message_text(request, "drawing");
    if (request->refusal) return request->refusal;
    Game *tank = bench_shown(&app->bench, &app->play)->game;
    arena_clear(tank->scratch);
    Message *trial = command_new("trial");
    message_add_text(trial, "job", job);
    message_add_text(trial, "drawing", drawing);
    return command_apply(tank, trial);
}

static Refusal run_ahead(App *app, Message *request, Json *) {
    int ticks = message_int(request, "ticks", 1, TANK_TICKS);
    if (!request->refusal) bench_run_ahead(&app->bench, &app->play, (u32)ticks);
    return request->refusal;
}

static Refusal describe_bench(App *app, Message *, Json *answer) {
    bench_describe(&app->bench, &app->play, answer);
    return REFUSAL_NONE;
}

static Refusal describe_swimmer(App *app, Message *, Json *answer) {
    const Organism *body = tank_body(bench_shown(&app->bench, &app->play)->game->cosmos.outermost);
    Drawing drawing;
    plan_drawing(body->plan, &drawing);
    drawing_describe(&drawing, answer, "drawing");
    json_text(answer, "job", JOBS[body->orders.job].key);
    return REFUSAL_NONE;
}

// The plan of the request's `drawing`, or nullptr if it is refused.
static Plan *take_plan(App *app, Message *request, const char *name) {
    Drawing drawing;
    design_take_drawing(app->play.game->scratch, request, &drawing);
    return request->refusal ? nullptr : plan_new(name, &drawing);
}

static Refusal describe_anatomy(App *app, Message *request, Json *answer) {
    Plan *plan = take_plan(app, request, "");
    if (!plan) return request->refusal;
    designs_describe_anatomy(plan, answer);
    json_open_array(answer, "outward");
    for (int slot = 0; slot < plan->count; slot++) json_point(answer, nullptr, plan->organs[slot].outward);
    json_close_array(answer);
    json_open_array(answer, "belly");
    for (int site = 0; site < plan->belly_sites; site++) {
        Vec2 place = vec2_add(plan->belly[site], plan->middle);
        json_point(answer, nullptr,
                   (Vec2){roundf(place.x / LATTICE_PITCH.x), roundf(place.y / LATTICE_PITCH.y)});
    }
    json_close_array(answer);
    plan_release(plan);
    return REFUSAL_NONE;
}

static Refusal write_code(App *app, Message *request, Json *answer) {
    const char *name = message_text(request, "name");
    JobKind job = design_take_job(request, JOBS_FOR_DESIGNS);
    Refusal refusal = request->refusal ? request->refusal : book_check_name(app->play.game->scratch, name);
    if (refusal) return refusal;
    Plan *plan = take_plan(app, request, name);
    if (plan) json_text(answer, "code", design_code_write(app->play.game->scratch, plan, job));
    plan_release(plan);
    return request->refusal;
}

static Refusal read_code(App *app, Message *request, Json *answer) {
    const char *code = message_text(request, "code");
    Design design;
    Refusal refusal =
        request->refusal ? request->refusal : design_code_read(app->play.game->scratch, code, &design);
    if (refusal) return refusal;
    json_text(answer, "name", design.name);
    json_text(answer, "job", JOBS[design.job].key);
    drawing_describe(&design.drawing, answer, "drawing");
    return REFUSAL_NONE;
}

// The five kinds, each with the organs that it becomes on the rim and inside.
static Refusal describe_kinds(App *app, Message *, Json *answer) {
    const Game *game = app->play.game;
    json_open_array(answer, "kinds");
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        json_open_object(answer, nullptr);
        json_text(answer, "key", KINDS[kind].key);
        json_text(answer, "name", KINDS[kind].name);
        json_bool(answer, "made",
                  game->mode != MODE_STORY || mould_can_get(game->cosmos.outermost, &game->traits, kind));
        json_open_array(answer, "organs");
        for (const OrganInfo *organ = &ORGANS[2 * kind]; organ < &ORGANS[2 * kind] + 2; organ++) {
            json_open_object(answer, nullptr);
            json_text(answer, "key", organ->key);
            json_text(answer, "name", organ->name);
            json_text(answer, "text", organ->text);
            json_close_object(answer);
        }
        json_close_array(answer);
        json_close_object(answer);
    }
    json_close_array(answer);
    return REFUSAL_NONE;
}

static Refusal appraise(App *app, Message *request, Json *answer) {
    Drawing drawing;
    design_take_drawing(app->play.game->scratch, request, &drawing);
    if (request->refusal) return request->refusal;
    appraisal_advance(&app->appraisal, *app->play.game->scratch, &drawing);
    appraisal_describe(&app->appraisal, answer);
    return REFUSAL_NONE;
}

static const BenchRequest CONTROLS[] = {
    {"bench", false, set_open},
    {"benchWindow", true, set_window},
    {"benchTrial", true, start_trial},
    {"benchRunAhead", true, run_ahead},
    {},
};

static const BenchRequest QUESTIONS[] = {
    {"bench", true, describe_bench},      {"swimmer", true, describe_swimmer},
    {"anatomy", false, describe_anatomy}, {"appraisal", false, appraise},
    {"writeCode", false, write_code},     {"readCode", false, read_code},
    {"kinds", false, describe_kinds},     {},
};

static const BenchRequest *find(const BenchRequest *row, const char *type) {
    while (row->type && !text_equals(row->type, type)) row++;
    return row->type ? row : nullptr;
}

const BenchRequest *bench_find_control(const char *type) { return find(CONTROLS, type); }
const BenchRequest *bench_find_question(const char *type) { return find(QUESTIONS, type); }

Refusal bench_serve(const BenchRequest *kind, App *app, Message *request, Json *answer) {
    return kind->needs_bench && !app->bench.is_open ? "The bench is not open."
                                                    : kind->serve(app, request, answer);
}
