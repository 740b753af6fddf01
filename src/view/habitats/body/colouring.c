#include "view/habitats/body/colouring.h"

#include "world/habitats/body/body.h"
#include "world/habitats/body/body_cell.h"

static_assert(offsetof(BodyCell, dye) == offsetof(Staining, dye) &&
              offsetof(BodyCell, delay) == offsetof(Staining, delay));

constexpr float BRIGHTNESS = 0.76f; // leaves the headroom that cell_tints.c does
constexpr float PULSE_UNITS_PER_BEAT = 520;
constexpr f32x4 NIGHT = {0.16f, 0.2f, 0.02f}; // what sleep takes from each colour
constexpr double STROKE_SECONDS = 2.2;

// clang-format off
static const struct {
    u32 dark, light;
} PIGMENTS[PIGMENT_COUNT] = {
    [PIGMENT_BLOOD]   = {0xffc27a, 0xffc27a},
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
// clang-format on

static f32x4 channels(u32 hex) {
    return (f32x4){(float)(hex >> 16), (float)(hex >> 8 & 0xff), (float)(hex & 0xff)};
}

static f32x4 colour_of(Pigment pigment, float shade) {
    f32x4 dark = channels(PIGMENTS[pigment].dark);
    return dark + (channels(PIGMENTS[pigment].light) - dark) * shade;
}

// The lids meet in a dark line, a little below the middle of the eye.
static f32x4 colour_of_eye(Pigment pigment, float down, float sleep) {
    constexpr float LASH = 0.73f, LASH_WIDTH = 0.07f;
    float upper = lerp(-LASH_WIDTH, LASH, sleep), lower = lerp(1 + LASH_WIDTH, LASH, sleep);
    if (fabsf(down - upper) < LASH_WIDTH) return colour_of(PIGMENT_MOUTH, 0);
    return down < upper || down > lower ? colour_of(PIGMENT_SKIN, 0.68f) : colour_of(pigment, down);
}

float colouring_pulse(float beat) {
    beat -= floorf(beat);
    return smoothstep(0, 0.05f, beat) * smoothstep(0.2f, 0.05f, beat) +
           0.55f * smoothstep(0.18f, 0.24f, beat) * smoothstep(0.5f, 0.24f, beat);
}

void colouring_start(Creature *creature, CreatureMood mood, double seconds, float beat, float strength) {
    creature->mood = mood;
    creature->stroke = (float)fmod(seconds / STROKE_SECONDS, 1);
    creature->tailward = 1;
    creature->wave = mood.swim;
    creature->x_axis = vec2_polar(mood.angle, 1);
    creature->y_axis = vec2_scale(vec2_perp(creature->x_axis), cosf(mood.roll));
    for (int i = 0; i < 256; i++) {
        Pigment pigment = dye_pigment((u8)i);
        float shade = (float)(i % DYE_SHADES) / (DYE_SHADES - 1);
        f32x4 colour =
            pigment >= PIGMENT_IRIS ? colour_of_eye(pigment, shade, mood.sleep) : colour_of(pigment, shade);
        creature->dyes[i] = colour * BRIGHTNESS;
        creature->dyes[i][3] = 255;

        float pulse = i ? colouring_pulse(beat - (float)i * BODY_PULSE_STEP / PULSE_UNITS_PER_BEAT) : 0;
        pulse *= strength * (1 - mood.sleep);
        creature->pulses[i] =
            (f32x4){1 + 0.34f * pulse, 1 + 0.14f * pulse, 1 + 0.06f * pulse} * (1 - NIGHT * mood.sleep);
        creature->pulses[i][3] = 1;
    }
}
