#include "lab/bench.h"

#include "base/memory.h"
#include "base/text.h"
#include "lab/tank.h"
#include "view/camera/navigation.h"
#include "view/picture.h"
#include "world/organisms/design/starters.h"

constexpr float FOLLOW_SECONDS = 0.45f;
constexpr float CLOSE_UP_RADII = 2.2f; // of the body
constexpr float LEAST_CLOSE_UP = 24;   // units, so that a small body's work is seen with it

static void forget(Forecast *forecast) {
    if (forecast->running) universe_free(forecast->running);
    *forecast = (Forecast){};
}

void bench_open(Bench *bench, const Play *host) {
    bench_close(bench);
    bench->is_open = true;
    bench->window_px = (Box){.high = host->view.camera.size_px};
    if (host->game->mode == MODE_TANK) return;
    Game *game = TANK_STAGE.make(1, 0);
    universe_open(game_universe(game));
    bench->guest = MEMORY_NEW(Play, 1);
    bench->guest->clock.speed = 1;
    bench->guest->view.camera = host->view.camera;
    play_reset(bench->guest, game);
}

void bench_close(Bench *bench) {
    forget(&bench->forecast);
    for (int job = 0; job < JOB_COUNT; job++) forget(&bench->starters[job]);
    if (bench->guest) {
        picture_free(&bench->guest->view);
        game_free(bench->guest->game);
        memory_free(bench->guest);
    }
    *bench = (Bench){};
}

Play *bench_shown(Bench *bench, Play *host) { return bench->guest ? bench->guest : host; }

static const Organism *swimmer(Bench *bench, Play *host) {
    return tank_body(bench_shown(bench, host)->game->cosmos.outermost);
}

// It leans toward the middle, so that the window holds more water than wall.
static Shot wanted_shot(Bench *bench, Play *host) {
    float wall = bench_shown(bench, host)->game->cosmos.outermost->physics.water.dish_radius;
    const Organism *body = swimmer(bench, host);
    float radius = clamp(CLOSE_UP_RADII * body->plan->radius, LEAST_CLOSE_UP, wall);
    if (bench->shows_all) return (Shot){.radius = 1.03 * (double)wall};
    return shot_of((Disc){vec2_scale(body->posture.position, 1 - 0.4f * radius / wall), radius});
}

void bench_follow(Bench *bench, Play *host, float seconds) {
    if (bench->guest) {
        bench->guest->game->events = (Events){};
        effects_start_afresh(&bench->guest->view.effects);
    }
    if (bench->shot.radius == 0) return;
    Shot wanted = wanted_shot(bench, host);
    double share = 1 - exp((double)(-seconds / FOLLOW_SECONDS));
    bench->shot = shot_toward(bench->shot, wanted, share * shot_distance(bench->shot, wanted));
}

static void share_settings(View *view, const View *host) {
    view->camera.size_px = host->camera.size_px;
    view->scene.width_px = host->scene.width_px;
    view->scene.height_px = host->scene.height_px;
    view->scene.quality = host->scene.quality;
    view->reduced_motion = host->reduced_motion;
    view->colour_blind = host->colour_blind;
}

// A new trial puts the body back at its start, and the camera cuts there with it.
static void notice_new_trial(Bench *bench, Play *host) {
    const Organism *body = swimmer(bench, host);
    u64 subject = hash_pair(body->plan->digest, body->orders.job);
    if (subject == bench->subject) return;
    bench->subject = subject;
    bench->shot = wanted_shot(bench, host);
    forget(&bench->forecast);
}

void bench_frame(Bench *bench, Play *host) {
    Play *tank = bench_shown(bench, host);
    share_settings(&tank->view, &host->view);
    if (tank->game->cosmos.depth > 0) return; // only a script dives here
    if (navigation_is_behind(&tank->view, tank->game)) play_reset(tank, tank->game);
    notice_new_trial(bench, host);
    if (tank->view.reduced_motion && !bench->shows_all) bench->shot = wanted_shot(bench, host);
    Camera *camera = &tank->view.camera;
    Vec2 size = vec2_sub(bench->window_px.high, bench->window_px.low);
    camera->x = bench->shot.x;
    camera->y = bench->shot.y;
    camera->px_per_unit = min_float(size.x, size.y) / (2 * (float)bench->shot.radius);
    camera_pan(camera, vec2_sub(vec2_along(bench->window_px.low, size, 0.5f), camera_middle_px(camera)));
}

// The race has no starter of its own.
static JobKind starter_for(JobKind job) { return job < JOBS_FOR_DESIGNS ? job : JOB_FERRY; }

static void run_forecast(Arena scratch, Forecast *forecast, JobKind job, Plan *plan, u32 ticks) {
    if (!forecast->running) forecast->running = tank_new(job, plan);
    if (!tank_run_ahead(scratch, forecast->running, ticks)) return;
    Verdict verdict = tank_verdict(forecast->running);
    forget(forecast);
    *forecast = (Forecast){.is_over = true, .verdict = verdict};
}

void bench_run_ahead(Bench *bench, Play *host, u32 ticks) {
    notice_new_trial(bench, host);
    const Organism *body = swimmer(bench, host);
    JobKind job = body->orders.job;
    if (!bench->forecast.is_over) {
        run_forecast(*host->game->scratch, &bench->forecast, job, body->plan, ticks);
    } else if (!bench->starters[job].is_over) {
        Plan *starter = starters_plan(starter_for(job));
        run_forecast(*host->game->scratch, &bench->starters[job], job, starter, ticks);
        plan_release(starter);
    }
}

static void describe_score(const Forecast *forecast, Json *json, const char *key) {
    if (forecast->is_over) {
        json_float(json, key, forecast->verdict.score);
    } else {
        json_text(json, key, nullptr);
    }
}

void bench_describe(Bench *bench, Play *host, Json *json) {
    notice_new_trial(bench, host);
    JobKind job = swimmer(bench, host)->orders.job;
    u32 ticks = bench_shown(bench, host)->game->cosmos.outermost->ticks;
    json_text(json, "subject",
              text_format(host->game->scratch, "%016llx", (unsigned long long)bench->subject));
    json_text(json, "job", JOBS[job].key);
    json_float(json, "progress", min_float((float)ticks / TANK_TICKS, 1));
    describe_score(&bench->forecast, json, "score");
    json_text(json, "limit", bench->forecast.verdict.limit);
    describe_score(&bench->starters[job], json, "starterScore");
}
