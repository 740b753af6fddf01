// Format 1, as the first release wrote it. This folder holds all that is known of it, and turns it into
// today's state.
//
// The order of its fields, its numbers for things and its limits are frozen here. It calls no module's
// `_archive` function to read them, so those may change freely. It only fills in today's saved fields: what
// it makes is then put through today's writer and reader, which check every value and work out the rest.
#pragma once

#include "game/game.h"

// A new game, which the caller frees even after a fault.
[[nodiscard]] Game *format1_read(Archive *old);
