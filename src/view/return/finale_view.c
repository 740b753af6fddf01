#include "view/return/finale_view.h"

#include "view/camera/navigation.h"
#include "world/habitats/body/animal/animal.h"

constexpr double CRADLE_RADIUS = 4.2;
constexpr double WHOLE_MARGIN = 1.12; // around a factory
constexpr float SWIM_WIDENING = 1.9f;
constexpr float LINGER = 0.72f; // how much of its speed the zoom sheds as each factory is whole
constexpr float SETTLING_TICKS = 2.5f * TICKS_PER_SECOND;
constexpr float SEALING_TICKS = 4.5f * TICKS_PER_SECOND;
constexpr float FADE_TICKS = 0.7f * TICKS_PER_SECOND;

float finale_view_ease(Cue cue) {
    float lingering = cue.share - LINGER * sinf(TAU * cue.share) / TAU;
    float resting = cue.share - sinf(TAU * cue.share) / TAU;
    if (cue.passage == PASSAGE_DROP) return lerp(resting, lingering, cue.share);
    return cue.passage == PASSAGE_ENCLOSURE ? lerp(lingering, resting, cue.share) : lingering;
}

static int scale_of(const Cosmos *cosmos, PassageKind passage) {
    return min_int(PASSAGES[passage].scale, cosmos_scale(cosmos));
}

// The same shot in the coordinates of another founder.
static Shot convert(const View *view, const Game *game, Shot shot, int from, int to) {
    while (from != to) {
        int outer = from < to ? ++from : from--;
        const Place *place = game->cosmos.founders[outer];
        Shot door = door_find(place->stored, FOUNDER_CELL, navigation_moment(view, game, place)).disc;
        shot = (from == outer ? shot_leave : shot_enter)(shot, door, place->inner_founder->extent);
    }
    return shot;
}

// The whole creature, on a screen of any shape.
static Disc creature_frame(const Camera *camera) {
    float across = ANIMAL_HALF_SIZE.x * camera_side_px(camera) / camera->size_px.x;
    return (Disc){ANIMAL_FRAME.centre, (float)WHOLE_MARGIN * max_float(ANIMAL_FRAME.radius, across)};
}

// The shot that a passage ends on, in its own scale.
static Shot closing_shot(const View *view, const Game *game, PassageKind passage) {
    int scale = scale_of(&game->cosmos, passage);
    if (passage == PASSAGE_DIVISION) return shot_of((Disc){finale_of(game)->cradle, (float)CRADLE_RADIUS});
    if (scale > ACT_BODY) {
        const Goal *first_goal = &ACTS[ACT_DROP]->goals[0];
        return shot_of(first_goal->progress(game, game->cosmos.outermost).frame); // the game's first frame
    }
    if (scale < ACT_BODY)
        return (Shot){.radius = WHOLE_MARGIN * (double)max_float(heartbeat_of(game)->legs[scale].span, 1)};
    Disc frame = creature_frame(&view->camera);
    if (passage > PASSAGE_BODY) frame.radius = max_float(frame.radius, SWIM_WIDENING * ANIMAL_FRAME.radius);
    return shot_of(frame);
}

// The zoom is even, and the middle of the picture leaves the last subject only as the next comes into view.
static Shot pull_back(Shot from, Shot to, float share) {
    double radius = from.radius * pow(to.radius / from.radius, (double)share);
    bool widens = to.radius > 1.01 * from.radius;
    float widened = widens ? (float)((radius - from.radius) / (to.radius - from.radius)) : share;
    double drift = (double)smoothstep(0, 1, widened);
    return (Shot){from.x + (to.x - from.x) * drift, from.y + (to.y - from.y) * drift, radius};
}

static Shot moving_shot(const FinaleView *finale, const View *view, const Game *game, Cue cue) {
    const Cosmos *cosmos = &game->cosmos;
    Shot to = closing_shot(view, game, cue.passage);
    int scale = scale_of(cosmos, cue.passage);
    if (cue.passage == PASSAGE_DIVISION) {
        Shot from = finale->opening.radius > 0 ? finale->opening : to;
        double settled = (double)smoothstep(0, SETTLING_TICKS, cue.ticks);
        return shot_toward(from, to, settled * shot_distance(from, to));
    }
    PassageKind before = (PassageKind)(cue.passage - 1);
    Shot from = convert(view, game, closing_shot(view, game, before), scale_of(cosmos, before), scale);
    return convert(view, game, pull_back(from, to, finale_view_ease(cue)), scale,
                   cosmos_open_founder(cosmos));
}

// With reduced motion the finale is a still of each scale, and the picture fades at each turn between them.
static Shot still_shot(const View *view, const Game *game, Cue cue) {
    PassageKind shown = cue.turned || cue.passage == PASSAGE_DIVISION ? cue.passage : cue.passage - 1;
    return closing_shot(view, game, shown == PASSAGE_SWIM ? PASSAGE_BODY : shown);
}

static float still_veil(Cue cue) {
    const Passage *passage = &PASSAGES[cue.passage];
    float from_cut = fabsf(cue.ticks - (float)passage->turn_ticks);
    if (cue.passage == PASSAGE_DIVISION) from_cut = cue.ticks;
    if (cue.passage == PASSAGE_SWIM) from_cut = (float)passage->ticks - cue.ticks;
    return cue.passage == PASSAGE_REST ? 0 : max_float(1 - from_cut / FADE_TICKS, 0);
}

static void film(const FinaleView *finale, View *view, const Game *game) {
    Navigation *navigation = &view->navigation;
    Cue cue = finale_cue(game, view->share);
    navigation->suggestion = (Shot){};
    navigation->lock = (Lock){};
    // The founder's inside is drawn first among its neighbours', so it is never the one left out.
    if (game->cosmos.here->inner_founder) navigation_lock(view, navigation_door(view, game, FOUNDER_CELL));
    bool sealing = cue.passage == PASSAGE_ENCLOSURE && cosmos_scale(&game->cosmos) > ACT_BODY;
    navigation->unsealed = sealing && !view->reduced_motion ? max_float(1 - cue.ticks / SEALING_TICKS, 0) : 0;
    navigation->veil = view->reduced_motion ? still_veil(cue) : 0;
    camera_show(&view->camera,
                view->reduced_motion ? still_shot(view, game, cue) : moving_shot(finale, view, game, cue));
    view->inspection = (Inspection){};
}

bool finale_view_direct(FinaleView *finale, View *view, const Game *game) {
    if (heartbeat_scale(game) < 0) return false;
    if (finale_is_playing(game)) {
        if (cosmos_open_founder(&game->cosmos) < 0) return false;
        film(finale, view, game);
        return true;
    }
    finale->opening =
        heartbeat_is_home(game) && heartbeat_is_here(game) ? camera_shot(&view->camera) : (Shot){};
    return false;
}

void finale_view_describe(FinaleView *finale, const Game *game, Json *json) {
    if (heartbeat_scale(game) < 0) return;
    json_bool(json, "cinematic", finale_is_playing(game));
    json_bool(json, "swimming", finale_waits(game));
    int moment = captions_moment(game);
    if (moment != finale->moment) finale->caption = captions_write(game);
    finale->moment = moment;
    if (finale->caption.text[0] == '\0') return;
    json_open_object(json, "caption");
    if (finale->caption.title[0]) json_text(json, "title", finale->caption.title);
    json_text(json, "text", finale->caption.text);
    json_close_object(json);
}
