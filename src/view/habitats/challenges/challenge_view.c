#include "view/habitats/challenges/challenge_view.h"

#include "base/text.h"
#include "world/habitats/challenges/challenge.h"

static void add_target(Scene *scene, const Target *target, bool seated, Colour colour) {
    Shape ring = {.kind = SHAPE_RING,
                  .position = target->disc.centre,
                  .radius = target->disc.radius,
                  .angle = -PI / 2,
                  .amount = 1};
    ring.colour = target->strangers ? COLOUR(0xff4f4f) : colour_fade(colour, 0.3f);
    scene_add_mark(scene, ring);
    // An unfinished ring keeps a gap that can be seen, and a finished one turns white.
    bool finished = target->count >= target->quota;
    ring.amount = finished ? 1 : 0.92f * (float)target->count / (float)target->quota;
    ring.colour = finished ? COLOUR(0xffffff) : colour_fade(seated ? colour : COLOUR(0xffc46b), 0.5f);
    for (int line = 0; line < 2; line++) {
        ring.radius += 0.1f;
        scene_add_mark(scene, ring);
    }
    if (target->strangers) {
        scene_add_ground(scene, (Shape){.kind = SHAPE_RIPPLE,
                                        .position = ring.position,
                                        .radius = 1.3f * ring.radius,
                                        .amount = (float)fmod(scene->seconds, 1),
                                        .colour = COLOUR(0xff4f4f)});
    }
    for (int seat = target->count; seat < target->quota && seated; seat++) {
        scene_add_ground(scene, (Shape){.kind = SHAPE_SLOT,
                                        .position = challenge_seat(target, seat),
                                        .radius = 0.85f,
                                        .colour = colour_fade(colour, 0.7f),
                                        .variant = target->kind});
    }
}

static void add(Arena *, Scene *scene, const Universe *universe, const Palette *palette, CellStyle *) {
    const Challenge *challenge = challenge_of(universe);
    for (int i = 0; i < challenge->target_count; i++) {
        const Target *target = &challenge->targets[i];
        add_target(scene, target, challenge_rules(universe)->seated, palette->kinds[target->kind]);
    }
}

static void label(Sheet *sheet, const Game *game) {
    const Challenge *challenge = challenge_of(game_universe(game));
    for (int i = 0; i < challenge->target_count && !challenge->solved; i++) {
        const Target *target = &challenge->targets[i];
        int left = target->quota - target->count;
        sheet_pin_below(sheet, target->disc, left > 0 ? text_format(game->scratch, "%d to go", left) : "Done",
                        left > 0 ? TONE_NEED : TONE_RATE, target->kind);
    }
}

const HabitatView CHALLENGE_VIEW = {.add = add, .label = label};

static void describe_targets(const Challenge *challenge, Json *json) {
    json_open_array(json, "targets");
    for (const Target *target = challenge->targets; target < challenge->targets + challenge->target_count;
         target++) {
        json_open_object(json, nullptr);
        json_float(json, "x", target->disc.centre.x);
        json_float(json, "y", target->disc.centre.y);
        json_float(json, "radius", target->disc.radius);
        json_int(json, "kind", target->kind);
        json_int(json, "count", target->count);
        json_int(json, "quota", target->quota);
        json_close_object(json);
    }
    json_close_array(json);
}

static void describe(void *, const View *, const Game *game, Json *json) {
    const Universe *universe = game_universe(game);
    const Challenge *challenge = challenge_of(universe);
    if (!challenge) {
        json_text(json, "challenge", nullptr);
        return;
    }
    json_open_object(json, "challenge");
    json_text(json, "title", challenge_rules(universe)->title);
    json_text(json, "text", challenge_rules(universe)->text);
    json_float(json, "progress", challenge_progress(challenge));
    json_float(json, "seconds", (float)challenge->ticks_played * TICK_SECONDS);
    json_bool(json, "done", challenge->solved);
    describe_targets(challenge, json);
    genes_describe_offer(&game->genome, universe, story_has_flocks(game), json);
    json_close_object(json);
}

const Presenter CHALLENGE_PRESENTER = {.describe = describe};
