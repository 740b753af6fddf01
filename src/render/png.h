// Decodes the game's own PNGs. stb_image is not hardened, so nothing from a player may reach it.
#pragma once

#include "render/gl.h"

// A mipmapped texture, top row first.
[[nodiscard]] GLuint png_texture(const u8 *bytes, int size);
