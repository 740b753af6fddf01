#include "view/habitats/habitat_views.h"

#include "view/habitats/aquarium/aquarium_view.h"
#include "view/habitats/body/body_view.h"
#include "view/habitats/challenges/challenge_view.h"
#include "view/habitats/culture/dish_view.h"
#include "view/habitats/pond/pond_view.h"
#include "view/habitats/wild/wild_view.h"

static const HabitatView *const VIEWS[HABITAT_COUNT] = {
    // clang-format off
    [HABITAT_DISH]  = &DISH_VIEW,
    [HABITAT_POND]  = &POND_VIEW,
    [HABITAT_BODY]  = &BODY_VIEW,
    [HABITAT_WILD]  = &WILD_VIEW,
    [HABITAT_HERD]  = &CHALLENGE_VIEW,
    [HABITAT_UNJAM] = &CHALLENGE_VIEW,
    [HABITAT_SORT]  = &CHALLENGE_VIEW,
    [HABITAT_AQUARIUM] = &AQUARIUM_VIEW,
    // clang-format on
};

const HabitatView *habitat_view_of(const Universe *universe) {
    static const HabitatView PLAIN = {};
    return VIEWS[universe->habitat] ? VIEWS[universe->habitat] : &PLAIN;
}

Palette palette_of(const Universe *universe, bool colour_blind) {
    constexpr WaterColours USUAL = {0x040718, 0x3a4fa8, 0x4fc3ff, 0x5a6c96, RIBBON_CURRENT};
    const HabitatView *look = habitat_view_of(universe);
    if (look->palette) return look->palette(universe);
    return palette_make(look->water.light ? look->water : USUAL, colour_blind);
}
