#include "input/camera/escort.h"

#include "input/card.h"
#include "view/camera/navigation.h"
#include "world/organisms/members.h"
#include "world/organisms/wildlife.h"

constexpr float FRAMING_SECONDS = 2.5f; // after which the zoom is the player's again
constexpr float FRAMED_RADII = 5;
constexpr float CLOSING_RATE = 3;    // a second: of the distance that is left
constexpr float DIVING_SIZE = 0.06f; // screens; zooming in on a cell this large is meant as a dive

Escort escort_begin(const Universe *universe, const Organism *organism) {
    return (Escort){universe->key, organism->serial, organism->vitals.species,
                    .place = organism->posture.position};
}

static int nearest_kin(const Escort *escort, const Fauna *fauna) {
    int nearest = -1;
    float least = INFINITY;
    for (int index = 0; index < fauna->count; index++) {
        const Organism *other = &fauna->organisms[index];
        float distance2 = vec2_distance2(other->posture.position, escort->place);
        if (other->vitals.species != escort->species || distance2 >= least) continue;
        least = distance2;
        nearest = index;
    }
    return nearest;
}

// Returns the index of the heir, or -1. An open card goes over to it too.
static int hand_over(Escort *escort, View *view, Game *game) {
    const Universe *universe = game_universe(game);
    int heir = nearest_kin(escort, &universe->fauna);
    if (heir < 0) return -1;
    *escort = escort_begin(universe, &universe->fauna.organisms[heir]);
    escort->seconds = FRAMING_SECONDS;
    Arena scratch = *game->scratch;
    Muster muster = members_muster(&scratch, universe);
    if (view->inspection.id && !view->inspection.has_draft)
        card_show(view, game, members_heart(universe, &muster, heir));
    return heir;
}

void escort_advance(Escort *escort, View *view, Game *game, float seconds) {
    if (!escort->serial) return;
    const Universe *universe = game_universe(game);
    Shot shot = camera_shot(&view->camera);
    Door door = view->navigation.lock.door;
    bool is_over = universe->key != escort->universe || (door.id && door_size(door.disc, shot) > DIVING_SIZE);
    int index = is_over ? -1 : fauna_find(&universe->fauna, escort->serial);
    if (index < 0 && !is_over) index = hand_over(escort, view, game);
    if (index < 0) {
        *escort = (Escort){};
        return;
    }
    const Organism *organism = &universe->fauna.organisms[index];
    Vec2 place = vec2_along(organism->posture.position, organism->motion.velocity,
                            wildlife_lag_seconds(universe, view->share));
    // It shares the body's motion at once, so that the body holds still on screen at any speed of the game.
    Vec2 moved = door.id ? (Vec2){} : vec2_sub(place, escort->place);
    double share = view->reduced_motion ? 1 : 1 - exp((double)(-CLOSING_RATE * seconds));
    shot.x += (double)moved.x + share * ((double)(place.x - moved.x) - shot.x);
    shot.y += (double)moved.y + share * ((double)(place.y - moved.y) - shot.y);
    double framed = fmin((double)(FRAMED_RADII * organism->plan->radius), navigation_home(game).radius);
    if (escort->seconds < FRAMING_SECONDS) shot.radius *= pow(framed / shot.radius, share);
    camera_show(&view->camera, shot);
    escort->place = place;
    escort->seconds += seconds;
}

bool escort_is_framing(const Escort *escort) { return escort->serial && escort->seconds < FRAMING_SECONDS; }
