#include "world/organisms/design/starters.h"

#include "base/text.h"

// clang-format off
const Starter STARTERS[JOBS_FOR_DESIGNS] = {
    [JOB_DRIVE] = {"rotifer", "Rotifer",
        "               o o  \n"
        "              o o o \n"
        " o     o o o o o o  \n"
        "  o o o o o o o     \n"
        " o     o o o o o o  \n"
        "              o o o \n"
        "               o o  \n"},
    [JOB_FERRY] = {"ferry", "Ferry",
        "    o o o o o o    \n"
        "   o o o o o o o   \n"
        "o o o         o o o\n"
        "   o o o o o o o   \n"
        "    o o o o o o    \n"},
    [JOB_NURSE] = {"nurse", "Nurse",
        "     o o o o    \n"
        "  o o o o o o o \n"
        " o o o o o o o o\n"
        "  o o o o o o o \n"
        "     o o o o    \n"},
    [JOB_SWEEP] = {"amoeba", "Amoeba",
        "          o o       \n"
        "   o o   o o o      \n"
        "  o o o o l o     o \n"
        "     o l l l o o o o\n"
        "      o l l l o o   \n"
        "     o o l l o      \n"
        "      o l l l o     \n"
        "   o o l o o l o    \n"
        "  o o o o   o l o o \n"
        "   o o       o o o  \n"},
    [JOB_BRIDGE] = {"worm", "Worm",
        "        m m m m m m m m m m      \n"
        "     m m m m m m m m m m m m m   \n"
        "m m m m m                   m m m\n"
        "     m m m m m m m m m m m m m   \n"
        "        m m m m m m m m m m      \n"},
    [JOB_DIG] = {"borer", "Borer",
        "          l s        \n"
        "   m m l l s s s     \n"
        "m m l l l s s s s s  \n"
        " m m l l s s s s s s \n"
        "m m l l l s s s s s  \n"
        "   m m l l s s s     \n"
        "          l s        \n"},
    [JOB_SORT] = {"sponge", "Sponge",
        "      s s s s     l \n"
        "   s s s s s s s l l\n"
        "  s s s s   l l l   \n"
        " s s l              \n"
        "s s l               \n"
        " s s l              \n"
        "  s s s s   l l l   \n"
        "   s s s s s s s l l\n"
        "      s s s s     l \n"},
    [JOB_CALL] = {"beacon", "Beacon",
        "     m         n     \n"
        "      m       n      \n"
        "       m m o n       \n"
        "      m n n n o      \n"
        "     m n n n n o     \n"
        "  m m m n n n n o n n\n"
        "     m n n n n o     \n"
        "      m n n n o      \n"
        "       m m o n       \n"
        "      m       n      \n"
        "     m         n     \n"},
    [JOB_GUARD] = {"hydra", "Hydra",
        "                       s o o \n"
        "  m m                 n      \n"
        " m m m m l l l l n n o o     \n"
        "m l l l l l l l l l l l s o o\n"
        " m m m m l l l l n n o o     \n"
        "  m m                 n      \n"
        "                       s o o \n"},
    [JOB_PUMP] = {"heart", "Heart",
        "    m m m       m m m    \n"
        " m m m m m m m m m m m m \n"
        "m m m m m m m m m m m m m\n"
        " m m m     m m     m m m \n"
        "m m m       m       m m m\n"
        " m m m     m m     m m m \n"
        "  m m m m m m m m m m m  \n"
        "     m m m m m m m m     \n"
        "      m m m m m m m      \n"
        "         m m m m         \n"
        "          m m m          \n"
        "           m m           \n"
        "            m            \n"},
};
// clang-format on

Plan *starters_plan(JobKind job) {
    Drawing drawing;
    Refusal refusal = drawing_read(nullptr, &drawing, STARTERS[job].drawing);
    assert(!refusal);
    return plan_new(STARTERS[job].name, &drawing);
}

JobKind starters_named(const char *name) {
    for (int job = 0; job < JOBS_FOR_DESIGNS; job++) {
        if (text_equals(STARTERS[job].name, name)) return (JobKind)job;
    }
    return JOB_COUNT;
}

const char *starters_title(const char *name) {
    JobKind job = starters_named(name);
    return job == JOB_COUNT ? name : STARTERS[job].title;
}
