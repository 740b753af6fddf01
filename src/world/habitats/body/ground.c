// Lays the outline, the vessels and the organs on the plots.
#include "world/habitats/body/vessels.h"

constexpr int SAMPLES = 4;      // along a plot's side
constexpr float TRACE_STEP = 7; // under a plot, so that a vessel has no gaps however far apart its points are
constexpr float CLEARING_MARGIN = 2;

// Hearts count as lying on whole units, so that the ground need not be laid again for every tremor.
int vessels_clearings(const Universe *universe, Disc *discs) {
    int count = 0;
    for (int i = 0; i < universe->terrain.count; i++) {
        const Feature *feature = &universe->terrain.features[i];
        if (feature->kind == FEATURE_NUCLEUS)
            discs[count++] = (Disc){feature->disc.centre, feature->disc.radius + 1};
        if (feature->kind == FEATURE_SPRING)
            discs[count++] = (Disc){feature->disc.centre, 0.8f * feature->disc.radius};
    }
    for (int i = 0; i < min_int(universe->fauna.count, FAUNA_MOST_PLANTED); i++) {
        const Organism *heart = &universe->fauna.organisms[i];
        if (!heart->awake || heart->orders.job != JOB_PUMP) continue;
        if (body_of(universe)->whole) break; // skin closes over the Hearts
        Vec2 home = heart->orders.home;
        discs[count++] = (Disc){{roundf(home.x), roundf(home.y)}, heart->plan->radius + CLEARING_MARGIN};
    }
    return count;
}

Vec2 vessels_centre_line(const Factory *factory, const Ground *ground, Vec2 point) {
    const Path *path = &factory->currents[ground->lane - 1].path;
    Vec2 from = path->points[max_int(ground->point - 2, 0)];
    Vec2 to = path_segment_end(path, min_int(ground->point + 2, path_segments(path) - 1));
    return vec2_lerp(from, to, segment_share(from, to, point));
}

static void note_vessel(Body *body, int plot, int lane, int segment, Vec2 place) {
    Ground *ground = &body->ground[plot];
    Vec2 middle = plot_middle(plot);
    if (ground->lane && vec2_distance2(ground->anchor, middle) <= vec2_distance2(place, middle)) return;
    ground->lane = (u8)(lane + 1);
    ground->point = (u8)segment;
    ground->anchor = place;
}

static void lay_vessel(Body *body, const Path *path, int lane) {
    for (int segment = 0; segment < path_segments(path); segment++) {
        Vec2 from = path->points[segment], to = path_segment_end(path, segment);
        int steps = min_int(1 + (int)(vec2_distance(from, to) / TRACE_STEP), PLOT_COLUMNS);
        for (int step = 0; step <= steps; step++) {
            Vec2 place = vec2_lerp(from, to, (float)step / (float)steps);
            int plot = plot_at(place);
            if (!vec2_within(place, plot_middle(plot), PLOT_SIZE)) continue; // off the grid
            if (!body->ground[plot].has_vessel) body->vessels[body->vessel_count++] = (u16)plot;
            body->ground[plot].has_vessel = true;
            note_vessel(body, plot, lane, segment, place);
            for (int i = 0; i < COUNT_OF(PLOT_NEIGHBOURS); i++)
                note_vessel(body, plot + PLOT_NEIGHBOURS[i], lane, segment, place);
        }
    }
}

static bool is_cleared(const Disc *clearings, int count, Vec2 place, float margin) {
    for (int i = 0; i < count; i++) {
        if (vec2_within(clearings[i].centre, place, clearings[i].radius + margin)) return true;
    }
    return false;
}

static void measure(Body *body, int plot, const Factory *factory, const Disc *clearings, int count) {
    Ground *ground = &body->ground[plot];
    Vec2 middle = plot_middle(plot);
    if (animal_at(&body->animal, middle).depth < -PLOT_SIZE) return;
    ground->by_clearing = is_cleared(clearings, count, middle, PLOT_SIZE);
    for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
        int row = sample / SAMPLES;
        Vec2 offset = {(float)(sample % SAMPLES) - (SAMPLES - 1) / 2.0f, (float)row - (SAMPLES - 1) / 2.0f};
        Vec2 place = vec2_along(middle, offset, PLOT_SIZE / SAMPLES);
        Spot spot = animal_at(&body->animal, place);
        if (!spot.piece || (ground->by_clearing && is_cleared(clearings, count, place, 0))) continue;
        ground->part = spot.part;
        ground->inside++;
        ground->channel += ground->lane && vec2_within(vessels_centre_line(factory, ground, place), place,
                                                       vessels_lumen(body, spot));
    }
}

void vessels_lay(Universe *universe) {
    Body *body = body_of(universe);
    const Factory *factory = &universe->factory;
    Disc clearings[VESSELS_MOST_CLEARINGS];
    int count = vessels_clearings(universe, clearings);
    u64 layout = archive_checksum((const u8 *)clearings, (size_t)count * sizeof(Disc)) + body->whole;
    layout = hash_pair(layout, factory->layout);
    if (layout == body->layout) return;

    body->layout = layout;
    body->vessel_count = 0;
    for (int plot = 0; plot < PLOT_COUNT; plot++) body->ground[plot] = (Ground){};
    for (int i = 0; i < factory->current_count; i++) lay_vessel(body, &factory->currents[i].path, i);
    for (int plot = 0; plot < PLOT_COUNT; plot++) measure(body, plot, factory, clearings, count);
}
