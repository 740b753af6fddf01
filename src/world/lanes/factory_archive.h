// A factory as bytes.
#pragma once

#include "world/core/universe.h"

void factory_archive(Factory *factory, Archive *archive);

// After the cells: checks what they ride and belong to and, when reading, notes which slots they take.
void factory_archive_members(Universe *universe, Archive *archive);
