// LimbKind, from scene.h.
const int LIMB_MOUTH = 0, LIMB_WOMB = 1, LIMB_FROND = 2, LIMB_VEIN = 3, LIMB_TAIL = 4, LIMB_PUMP = 5,
          LIMB_TOOTH = 6, LIMB_BONE = 7, LIMB_EYE = 8, LIMB_VOICE = 9, LIMB_STRUT = 10, LIMB_DUCT = 11,
          LIMB_FLAGELLUM = 12, LIMB_THREAD = 13, LIMB_CILIA = 14;

#ifdef VERTEX
// The fields of a Limb.
layout(location = 0) in vec4 a_pose;
layout(location = 1) in vec2 a_aim;
layout(location = 2) in vec4 a_state;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec2 a_kind;
#define STATE a_state
#else
in vec4 v_state;
#define STATE v_state
#endif

#define SIZE STATE.x
#define PHASE STATE.y
#define STRENGTH STATE.z
#define ACTIVITY STATE.w
