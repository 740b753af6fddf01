// The words pinned in the open universe: rates, stalls, what a mould lacks, and remarks.
#pragma once

#include "view/view.h"

// The HUD's `labels`, most urgent first, and none on top of another.
void labels_describe(const View *view, const Game *game, Json *json);
