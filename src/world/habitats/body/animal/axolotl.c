#include "world/habitats/body/animal/axolotl.h"

// clang-format off
static const Brushstroke STROKES[] = {
    {{{-235, 120}, 40},  {{-285, 195}, 30}, {{-335, 235}, 26}, .part = PART_LEGS, PIGMENT_LIMB, TRIM_TOES, .far_side = true},
    {{{95, 140}, 42},    {{70, 225}, 30},   {{25, 270}, 26},   .part = PART_LEGS, PIGMENT_LIMB, TRIM_TOES, .far_side = true},

    {{{-40, 25}, 70},    {{150, 15}, 102},  {{335, 35}, 122},  .part = PART_TAIL, PIGMENT_FIN, TRIM_RAYS},
    {{{335, 35}, 122},   {{510, -45}, 96},  {{650, -205}, 14}, .part = PART_TAIL, PIGMENT_FIN, TRIM_RAYS, .joins = true},

    {{{-280, 50}, 112},  {{-60, 88}, 128},  {{150, 85}, 102},  .part = PART_TRUNK, PIGMENT_SKIN},
    {{{150, 85}, 102},   {{405, 28}, 56},   {{600, -135}, 7},  .part = PART_TAIL, PIGMENT_SKIN, .joins = true},
    {{{-290, 150}, 50},  {{-60, 200}, 62},  {{260, 160}, 14},  .pigment = PIGMENT_BELLY, .stains = true},
    {{{-100, 10}, 50},   {{190, 35}, 46},   {{500, -35}, 18},  .pigment = PIGMENT_FRECKLE, TRIM_SPOTS, .stains = true},

    {{{-140, 170}, 44},  {{-128, 250}, 33}, {{-170, 315}, 28}, .part = PART_LEGS, PIGMENT_LIMB, TRIM_TOES},
    {{{175, 145}, 48},   {{228, 230}, 34},  {{205, 305}, 28},  .part = PART_LEGS, PIGMENT_LIMB, TRIM_TOES},

    {{{-560, 5}, 25},    {{-655, 5}, 20},    {{-735, -30}, 11},  .part = PART_GILLS, PIGMENT_GILL, TRIM_FRILLS, .paired = true},
    {{{-545, -90}, 26},  {{-632, -140}, 21}, {{-690, -215}, 11}, .part = PART_GILLS, PIGMENT_GILL, TRIM_FRILLS, .paired = true},
    {{{-470, -155}, 26}, {{-515, -240}, 21}, {{-522, -335}, 11}, .part = PART_GILLS, PIGMENT_GILL, TRIM_FRILLS, .paired = true},

    {{{-442, -22}, 146}, {{-380, -34}, 165}, {{-318, -22}, 146}, .part = PART_HEAD, PIGMENT_SKIN},
    {{{-470, 100}, 30},  {{-380, 112}, 48},  {{-290, 100}, 30},  .pigment = PIGMENT_BELLY, .stains = true},
    {{{-440, -140}, 26}, {{-380, -150}, 34}, {{-320, -140}, 26}, .pigment = PIGMENT_FRECKLE, TRIM_SPOTS, .stains = true},
    {{{-532, 28}, 20},   {{-522, 29}, 23},   {{-510, 30}, 20},   .pigment = PIGMENT_BLUSH, .stains = true, .paired = true},

    {{{-442, 22}, 5},    {{-380, 52}, 8},    {{-318, 22}, 5},    .part = PART_HEAD, PIGMENT_MOUTH},
    {{{-492, -34}, 35},  .part = PART_HEAD, PIGMENT_IRIS, .paired = true},
    {{{-492, -34}, 29},  .pigment = PIGMENT_PUPIL, .stains = true, .paired = true},
    {{{-502, -46}, 10},  .pigment = PIGMENT_GLINT, .stains = true},
    {{{-278, -46}, 10},  .pigment = PIGMENT_GLINT, .stains = true},
};
// clang-format on

static const Landmarks LANDMARKS = {
    .spring = {-100, 100},
    .nucleus = {65, 110},
    .founder = {-56, 112},
    .face = {-330, 40},
    .minerals = {{-5, 178}, {-330, -125}, {330, 80}},
    .chambers = {{-200, 60}, {215, 95}},
    .chamber_count = 2,
    .spine = {{-400, 0}, {450, 70}},
};

void axolotl_study(Study *study) {
    for (int i = 0; i < COUNT_OF(STROKES); i++) study_add(study, STROKES[i]);
    study->shift = (Vec2){50, 10};
    study->mirror_x = -380; // the middle of its face
    study->landmarks = LANDMARKS;
    study->manner = (Manner){.tailward = 1, .speed = 1, .agility = 1, .undulation = 1};
}
