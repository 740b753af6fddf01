#include "view/habitats/pond/plankton.h"

// The lowest rung is simple plankton, which spares a weak GPU the grid.
static const int COUNTS[] = {20'000, 30'000, 60'000, 120'000, 200'000, 320'000, 500'000, 720'000, 1'000'000};
constexpr int FIRST_RUNG = 3;

constexpr float LATE_SECONDS = 0.021f; // a frame of 60 Hz, and room for a timer's jitter
constexpr float SPELL_SECONDS = 0.5f;
constexpr int SPELL_FRAMES = 4; // at least, so that one long stall decides nothing
constexpr float CLIMB_SECONDS = 1.5f;
constexpr float LEAST_PATIENCE = 4, MOST_PATIENCE = 120;

constexpr float MOST_OPACITY = 0.38f; // even the thickest fold stays well below the cells
constexpr float FADE_SECONDS = 4;
constexpr float DISTANCE = 62, PITCH = 0.3f;
constexpr float PARALLAX = 0.3f;     // the share of a pan or zoom that the flock shows
constexpr float FOLLOW_SECONDS = 5;  // and how long it takes to swim back to the middle
constexpr float LEAST_BLOOM = 0.18f; // radii in screen heights: a lure must span a few voxels to be felt
constexpr float LEAST_HAND = 0.07f, LARGEST_HAND = 0.2f;

// A frame on time says nothing of how much room is left, so the only way to find out is to climb. The wait
// before retrying a rung that proved too much doubles each time, so the count does not see-saw.
static void judge_spell(PlanktonView *view) {
    if (view->late_frames * 4 > view->spell_frames) {
        view->patience = clamp(2 * view->patience, LEAST_PATIENCE, MOST_PATIENCE);
        view->rung = max_int(view->rung - 1, -FIRST_RUNG);
        view->climbing = false;
        view->on_time = 0;
        return;
    }
    view->on_time += SPELL_SECONDS;
    if (view->on_time < CLIMB_SECONDS + (view->climbing ? 0 : view->patience)) return;
    view->rung = min_int(view->rung + 1, COUNT_OF(COUNTS) - 1 - FIRST_RUNG);
    view->climbing = true;
    view->on_time = 0;
}

static void adapt(PlanktonView *view, float frame_seconds) {
    view->spell_seconds += frame_seconds;
    view->spell_frames++;
    view->late_frames += frame_seconds > LATE_SECONDS;
    if (view->spell_seconds < SPELL_SECONDS || view->spell_frames < SPELL_FRAMES) return;
    judge_spell(view);
    view->spell_seconds = 0;
    view->spell_frames = view->late_frames = 0;
}

// The flock slides with the camera as a distant thing would, then catches up, so it is never left behind.
static void follow(PlanktonView *view, Backdrop backdrop, float seconds) {
    Vec2 pan = {(float)(backdrop.pan_x - view->backdrop.pan_x),
                (float)(backdrop.pan_y - view->backdrop.pan_y)};
    float zoom = (float)(backdrop.zoom - view->backdrop.zoom);
    float kept = expf(-seconds / FOLLOW_SECONDS);
    view->shift = vec2_limit(vec2_scale(vec2_along(view->shift, pan, -PARALLAX), kept), 1);
    view->approach = clamp((view->approach + zoom * PARALLAX) * kept, -1, 1);
}

void plankton_advance(PlanktonView *view, Backdrop backdrop, bool wanted, bool still, float frame_seconds) {
    float seconds = min_float(frame_seconds, PLANKTON_LONGEST_STEP);
    if (view->presence > 0) {
        adapt(view, frame_seconds);
        follow(view, backdrop, seconds);
        if (!still) view->seconds += (double)seconds;
    } else {
        view->seconds = 0;
    }
    view->presence = clamp(view->presence + (wanted ? frame_seconds : -frame_seconds) / FADE_SECONDS, 0, 1);
    view->backdrop = backdrop;
}

void plankton_describe(const PlanktonView *view, Scene *scene, Colour colour, Colour glint) {
    int rung = FIRST_RUNG + view->rung;
    scene->plankton = (Plankton){
        .count = view->presence > 0 ? COUNTS[rung] : 0,
        .simple = rung == 0,
        .seconds = view->seconds,
        .rules = FLOCK_USUAL_RULES,
        .pitch = PITCH,
        .distance = DISTANCE * expf(-0.4f * tanhf(view->approach / 0.4f)),
        .shift = view->shift,
        .colour = colour,
        .glint = glint,
        .opacity = MOST_OPACITY * view->presence,
    };
}

static Disc on_canvas(Scene *scene, Disc disc, float least, float largest) {
    const Layer *layer = scene_open_layer(scene);
    float height = (float)scene->height_px;
    return (Disc){vec2_along(layer->origin_px, scene_place(scene, disc.centre), layer->px_per_unit),
                  clamp(disc.radius * layer->px_per_unit, least * height, largest * height)};
}

// The first lure is kept for the hand.
void plankton_add_hand(Scene *scene, Disc hand) {
    scene->plankton.lures[0] = (Lure){on_canvas(scene, hand, LEAST_HAND, LARGEST_HAND), -1};
}

void plankton_add_bloom(Scene *scene, Disc bloom) {
    if (!scene_sees(scene, bloom)) return;
    for (int i = 1; i < PLANKTON_MOST_LURES; i++) {
        if (scene->plankton.lures[i].pull != 0) continue;
        scene->plankton.lures[i] = (Lure){on_canvas(scene, bloom, LEAST_BLOOM, 1), 1};
        return;
    }
}
