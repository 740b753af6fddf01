#include "view/habitats/habitat_view.h"

static const HabitatView *const VIEWS[HABITAT_COUNT] = {
    [HABITAT_HERD] = &CHALLENGE_VIEW, [HABITAT_UNJAM] = &CHALLENGE_VIEW, [HABITAT_SORT] = &CHALLENGE_VIEW,
    [HABITAT_POND] = &POND_VIEW,      [HABITAT_BODY] = &BODY_VIEW,
};

const HabitatView *habitat_view_of(const Universe *universe) {
    static const HabitatView PLAIN = {};
    return VIEWS[universe->habitat] ? VIEWS[universe->habitat] : &PLAIN;
}
