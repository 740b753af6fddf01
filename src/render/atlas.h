// The file of the atlas of species. The field guide shows it too, and the page should not carry it twice.
#pragma once

#include "base/types.h"

extern const u8 ATLAS_PNG[];
extern const int ATLAS_PNG_BYTES;
