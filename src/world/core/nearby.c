#include "world/core/nearby.h"

Nearby nearby_cells(Arena *scratch, const Universe *universe, Disc disc) {
    int most = universe_count(universe);
    int *found = arena_peek(scratch, (size_t)most * sizeof *found);
    int count = physics_near(&universe->physics, disc, found, most);
    arena_keep(scratch, (size_t)count * sizeof *found);
    return (Nearby){found, count};
}
