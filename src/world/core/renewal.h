// The rules that keep a colony from ever reaching a dead end.
#pragma once

#include "world/core/universe.h"

// The founder buds while Stems are few, and with spores, so does a spring under a loop that is less than half
// full. A spring in a rip needs no spores.
void renewal_bud(Universe *universe, Tick tick);

// Near the population limit, takes away a few dozing strays. It removes cells, so run it after other rules.
void renewal_recycle(Universe *universe);
