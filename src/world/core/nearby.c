#include "world/core/nearby.h"

Nearby nearby_cells(const Universe *universe, Disc disc) {
    static int found[PHYSICS_MAX_BODIES];
    return (Nearby){found, physics_near(&universe->physics, disc, found, COUNT_OF(found))};
}
