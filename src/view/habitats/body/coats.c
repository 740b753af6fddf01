#include "view/habitats/body/coats.h"

typedef struct {
    u32 dark, light;
} Ramp;

// clang-format off
static const Ramp AXOLOTL[PIGMENT_COUNT] = {
    [PIGMENT_BLOOD]   = {0xffc27a, 0xfff8b8},
    [PIGMENT_LINING]  = {0xffe9ee, 0xffe9ee},
    [PIGMENT_SKIN]    = {0x7a2f86, 0xffbcc4},
    [PIGMENT_BELLY]   = {0xd8849c, 0xffecd4},
    [PIGMENT_FRECKLE] = {0x4a2470, 0xb868b8},
    [PIGMENT_FIN]     = {0x22206e, 0x7fd0ff},
    [PIGMENT_LIMB]    = {0x64287c, 0xffb0bc},
    [PIGMENT_TOE]     = {0x9a4a8e, 0xffe2d0},
    [PIGMENT_GILL]    = {0x8a1c5c, 0xff7890},
    [PIGMENT_FRILL]   = {0x8c0c4c, 0xff4a6a},
    [PIGMENT_BLUSH]   = {0xc03870, 0xff7c94},
    [PIGMENT_MOUTH]   = {0x3c0830, 0x4c0c38},
    [PIGMENT_IRIS]    = {0xb8701c, 0xffe070},
    [PIGMENT_PUPIL]   = {0x000008, 0x101040},
    [PIGMENT_GLINT]   = {0xffffff, 0xffffff},
};

// Where an animal that was drawn differs from that.
static const Ramp DRAWN[PIGMENT_COUNT] = {
    [PIGMENT_LIMB]  = {0x781c64, 0xffa08c},
    [PIGMENT_TOE]   = {0x54489c, 0xfff4e8},
    [PIGMENT_GILL]  = {0x143c6c, 0x9cf0b0},
    [PIGMENT_FRILL] = {0x0c5868, 0xb4ff8c},
};

static const struct {
    Ramp skin, belly, freckle, fin;
} COATS[] = {
    {{0x40288c, 0xdcc0ff}, {0xac88dc, 0xfff0f0}, {0x28185c, 0x8c68dc}, {0x1c2470, 0x88e8ff}}, // lilac
    {{0x7a2f86, 0xffbcd4}, {0xd8849c, 0xffecdc}, {0x401c68, 0xb868c0}, {0x28207c, 0x9cc8ff}}, // rose
    {{0x24348c, 0xa8e0ff}, {0x88a4dc, 0xf8fcf0}, {0x181c60, 0x5884dc}, {0x481c78, 0xffa8e0}}, // sky
    {{0x8c3068, 0xffd8a0}, {0xe0948c, 0xfff8dc}, {0x50205c, 0xd87c78}, {0x2c2074, 0xb8a8ff}}, // apricot
    {{0x1c3c80, 0x98f4e4}, {0x78b4c8, 0xf8ffe8}, {0x142458, 0x409cb8}, {0x541c68, 0xffb4a0}}, // lagoon
    {{0x54208c, 0xf4a8ff}, {0xc480d0, 0xffe8e8}, {0x301460, 0xa854d0}, {0x14346c, 0x8cffdc}}, // orchid
};
// clang-format on

static Ramp ramp_of(u32 coat, Pigment pigment) {
    if (coat == 0) return AXOLOTL[pigment];
    auto own = COATS[coat % COUNT_OF(COATS)];
    switch (pigment) {
    case PIGMENT_SKIN: return own.skin;
    case PIGMENT_BELLY: return own.belly;
    case PIGMENT_FRECKLE: return own.freckle;
    case PIGMENT_FIN: return own.fin;
    default: return DRAWN[pigment].light ? DRAWN[pigment] : AXOLOTL[pigment];
    }
}

static f32x4 channels(u32 hex) {
    return (f32x4){(float)(hex >> 16), (float)(hex >> 8 & 0xff), (float)(hex & 0xff)};
}

f32x4 coats_colour(u32 coat, Pigment pigment, float shade) {
    Ramp ramp = ramp_of(coat, pigment);
    return channels(ramp.dark) + (channels(ramp.light) - channels(ramp.dark)) * shade;
}
