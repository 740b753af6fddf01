// The moulds and organisms of format 1.
#pragma once

#include "world/organisms/fauna.h"

// Their cells are read later: each has 1 + the index of its mould, and its slot in that release's drawing.
void old_moulds(Archive *old, Fauna *fauna);

// Enters such a cell in its mould.
void old_member(Archive *old, Fauna *fauna, Cell *cell);

// The rest of an entry in the undo history that planted or erased one.
void old_skip_mould_edit(Archive *old);
