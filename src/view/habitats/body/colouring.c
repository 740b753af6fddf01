#include "view/habitats/body/colouring.h"

#include "view/habitats/body/coats.h"
#include "world/habitats/body/body.h"
#include "world/habitats/body/body_cell.h"

static_assert(offsetof(BodyCell, dye) == offsetof(Staining, dye) &&
              offsetof(BodyCell, delay) == offsetof(Staining, delay));

constexpr float BRIGHTNESS = 0.76f; // leaves the headroom that cell_tints.c does
constexpr float PULSE_UNITS_PER_BEAT = 520;
constexpr f32x4 NIGHT = {0.16f, 0.2f, 0.02f}; // what sleep takes from each colour
constexpr float THROB = 0.11f;
constexpr double STROKE_SECONDS = 2.2;

// The lids meet in a dark line, a little below the middle of the eye.
static f32x4 colour_of_eye(u32 coat, Pigment pigment, float down, float sleep) {
    constexpr float LASH = 0.73f, LASH_WIDTH = 0.07f;
    float upper = lerp(-LASH_WIDTH, LASH, sleep), lower = lerp(1 + LASH_WIDTH, LASH, sleep);
    if (fabsf(down - upper) < LASH_WIDTH) return coats_colour(coat, PIGMENT_MOUTH, 0);
    return down < upper || down > lower ? coats_colour(coat, PIGMENT_SKIN, 0.68f)
                                        : coats_colour(coat, pigment, down);
}

float colouring_pulse(float beat) {
    beat -= floorf(beat);
    return smoothstep(0, 0.05f, beat) * smoothstep(0.2f, 0.05f, beat) +
           0.55f * smoothstep(0.18f, 0.24f, beat) * smoothstep(0.5f, 0.24f, beat);
}

// Tails send a wave down its length, and pumps squeeze it like a bell.
static void pose(Creature *creature, Manner manner, double seconds) {
    CreatureMood mood = creature->mood;
    creature->stroke = (float)fmod(seconds * (double)manner.speed / STROKE_SECONDS, 1);
    creature->tailward = manner.tailward;
    creature->wave = mood.swim * manner.undulation;
    float squeeze = THROB * mood.swim * manner.throb * sinf(TAU * creature->stroke);
    Vec2 ahead = vec2_polar(mood.angle, 1);
    creature->x_axis = vec2_scale(ahead, 1 + squeeze / 2);
    creature->y_axis = vec2_scale(vec2_perp(ahead), (1 - squeeze) * cosf(mood.roll));
}

void colouring_start(Creature *creature, const Animal *animal, CreatureMood mood, double seconds, float beat,
                     float strength) {
    creature->mood = mood;
    pose(creature, animal->manner, seconds);
    for (int i = 0; i < 256; i++) {
        Pigment pigment = dye_pigment((u8)i);
        float shade = (float)(i % DYE_SHADES) / (DYE_SHADES - 1);
        f32x4 colour = pigment >= PIGMENT_IRIS ? colour_of_eye(animal->coat, pigment, shade, mood.sleep)
                                               : coats_colour(animal->coat, pigment, shade);
        creature->dyes[i] = colour * BRIGHTNESS;
        creature->dyes[i][3] = 255;

        float pulse = i ? colouring_pulse(beat - (float)i * BODY_PULSE_STEP / PULSE_UNITS_PER_BEAT) : 0;
        pulse *= strength * (1 - mood.sleep);
        creature->pulses[i] =
            (f32x4){1 + 0.34f * pulse, 1 + 0.14f * pulse, 1 + 0.06f * pulse} * (1 - NIGHT * mood.sleep);
        creature->pulses[i][3] = 1;
    }
}

void colouring_flood(Creature *creature, f32x4 light, float seconds) {
    constexpr float SPEED = 130, AFTERGLOW_SECONDS = 1.3f;
    for (int i = 1; i < 256; i++) {
        float since = seconds - (float)i * BODY_PULSE_STEP / SPEED;
        creature->pulses[i] +=
            light * smoothstep(0, 0.25f, since) * smoothstep(AFTERGLOW_SECONDS, 0.25f, since);
    }
}
