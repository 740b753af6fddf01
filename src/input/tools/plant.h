// Planting a mould. Each design in the book is a tool by itself.
#pragma once

#include "input/tools/tool.h"
#include "view/organisms/silhouette.h"

extern const Tool MOULD_TOOL;

// A starter's tool goes by its name. The player's own designs have `design:` before theirs, which may be any.
[[nodiscard]] const char *plant_tool_key(const Game *game, const char *design);

// The page whose tool has that key and is on the toolbar, or -1.
[[nodiscard]] int plant_find_tool(const Game *game, const char *key);

[[nodiscard]] bool plant_is_shown(const Game *game, int page);

// Its `group`, `icon`, `enabled` and `needs`, and so on, into the open object.
void plant_describe_tool(const Game *game, int page, Silhouette *icon, Json *json);
