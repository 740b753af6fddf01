// Bodies that pass above and below one another. Only contacts are looked at, so the pair lists need not know.
#include "physics/solver.h"

float strata_part(Physics *physics, Strata strata) {
    if (!mask_any(i32x4_load(&strata.above)) || !mask_any(i32x4_load(&strata.below))) return 1;
    const Contacts contacts = physics->solver->work->contacts;
    const Bodies bodies = physics->bodies;
    int above = 0;
    for (int i = 0; i < contacts.count; i++) {
        const Cargo *a = &bodies.cargo[contacts.a[i] - bodies.position];
        const Cargo *b = &bodies.cargo[contacts.b[i] - bodies.position];
        bool a_is_above = cargo_has(a, &strata.above);
        if (!a_is_above && !cargo_has(b, &strata.above)) continue;
        above++;
        if (cargo_has(a_is_above ? b : a, &strata.below))
            contacts.touching[i] = -CLING_GAP; // it neither pushes nor clings
    }
    return 1 - (float)above / (float)max_int(contacts.count, 1);
}
