// The inspected thing's card: what a click puts on it, and the name that is being typed into it.
#pragma once

#include "view/view.h"

// The id of what a click at `px` means, or 0. A ringed cell wins over its neighbours.
[[nodiscard]] u64 card_pick(const View *view, const Game *game, Vec2 px, bool by_finger);

// Puts a specimen of the open universe on the card, and enters it in the field guide. 0 closes the card.
void card_show(View *view, Game *game, u64 id);

// Keeps what has been typed so far, if it would do as a name. nullptr forgets it.
[[nodiscard]] Refusal card_draft_name(View *view, const Game *game, const char *name);

// Gives the draft to the cell on the card. Call it before anything that takes the card away.
void card_settle(View *view, Game *game);

// Writes `organism` into the open object, if the card is of one's cell: what it takes to edit it or order it.
// For a wild one it writes `wildBody`. `followed` is the serial of the one that the camera follows.
void card_describe_organism(const View *view, const Game *game, u32 followed, Json *json);
