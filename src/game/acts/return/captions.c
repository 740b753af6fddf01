#include "game/acts/return/captions.h"

#include "base/text.h"
#include "game/acts/body/choice.h"
#include "world/core/nucleus.h"
#include "world/organisms/design/starters.h"

enum {
    MOMENT_NONE,
    MOMENT_FIRST_CELL,
    MOMENT_SWIMMING,
    MOMENT_PASSAGES,
    MOMENT_LEGS = MOMENT_PASSAGES + PASSAGE_COUNT
};

// Each follows a sentence with the factory's numbers in it.
static const struct {
    const char *arrival, *among, *line, *lines, *current, *nucleus;
} FACTORIES[HEARTBEAT_LEGS] = {
    [ACT_BODY] = {"and not one of them awake", "The farthest of your", "vessel", "vessels",
                  "Flesh followed it all the way.", "They gave it a shape."},
    [ACT_POND] = {"still wheeling, as if you had never gone", "You laid them", "trail", "trails",
                  "They still know the way.", "None of them knew what for."},
    [ACT_DISH] = {"and it once seemed so many", "Your", "current", "currents", "The water never stopped.",
                  "That was where they learnt to differ."},
    [ACT_DROP] = {"and once that was everything", "The first of your", "current", "currents",
                  "The water still remembers it.", "You brought the first ones yourself."},
};

static const char *counted(Arena *scratch, double count, const char *one, const char *many) {
    return text_format(scratch, "%s\u00a0%s", text_count(scratch, count), count == 1 ? one : many);
}

static const char *duration_text(Arena *scratch, u64 ticks) {
    u64 seconds = ticks / TICKS_PER_SECOND;
    return seconds < 120 ? counted(scratch, (double)seconds, "second", "seconds")
                         : counted(scratch, floor((double)seconds / 60), "minute", "minutes");
}

static const char *tell_current(Arena *scratch, const Factory *factory, int scale) {
    auto words = FACTORIES[scale];
    const Current *oldest = ways_oldest_current(factory);
    if (scale == ACT_DROP && oldest && oldest->serial == 1 && oldest->path.closed)
        return "The circle that you stirred by hand. The water still remembers it.";
    if (factory->current_count == 1)
        return text_format(scratch, "Your one %s. %s", words.line, words.current);
    return text_format(scratch, "%s %d %s. %s", words.among, factory->current_count, words.lines,
                       words.current);
}

static const char *tell_organism(Arena *scratch, const Fauna *fauna) {
    const Organism *oldest = ways_oldest_organism(fauna);
    if (!oldest) return "";
    int awake = 0;
    EACH_ORGANISM(organism, fauna) awake += organism_serves_player(organism);
    const char *name = starters_title(oldest->plan->name);
    if (awake == 1) {
        return text_format(scratch, "Your %s: %d cells that became one creature. It never left its post.",
                           name, oldest->plan->count);
    }
    return text_format(scratch, "You woke %d creatures here. The first, %s, has worked for %s.", awake, name,
                       duration_text(scratch, oldest->ticks));
}

static const char *tell_stop(const Game *game, int scale, Stop stop) {
    const Universe *universe = cosmos_founder(&game->cosmos, scale);
    switch (stop) {
    case STOP_CURRENT: return tell_current(game->scratch, &universe->factory, scale);
    case STOP_ORGANISM: return tell_organism(game->scratch, &universe->fauna);
    case STOP_NUCLEUS:
        return text_format(game->scratch, "%s came to the nucleus here. %s",
                           counted(game->scratch, nucleus_delivered(universe), "cell", "cells"),
                           nucleus_delivered(universe) > 0 ? FACTORIES[scale].nucleus : "");
    case STOP_FOUNDER:
        return text_format(game->scratch, "All of %s grew from this one cell. Inside it are %s more.",
                           ACTS[scale]->place, text_count(game->scratch, universe->worth));
    default:
        return text_format(game->scratch, "You spent %s here. %s, %s.",
                           duration_text(game->scratch, game->story.act_ticks[scale]),
                           counted(game->scratch, universe_count(universe), "cell", "cells"),
                           FACTORIES[scale].arrival);
    }
}

// How many first-scale cells a scale held when it was enclosed.
static const char *total_text(Arena *scratch, const Cosmos *cosmos, int scale) {
    return text_count(scratch, scale < cosmos_scale(cosmos) ? cosmos_founder(cosmos, scale + 1)->worth
                                                            : cosmos_total(cosmos));
}

static const char *tell_passage(Arena *scratch, const Cosmos *cosmos, PassageKind passage) {
    int scale = PASSAGES[passage].scale;
    switch (passage) {
    case PASSAGE_DIVISION: return "One became two.";
    case PASSAGE_DROP: return text_format(scratch, "Two became %s.", total_text(scratch, cosmos, scale));
    case PASSAGE_SWIM: return text_format(scratch, "And %s became one.", total_text(scratch, cosmos, scale));
    case PASSAGE_REST: return ACTS[ACT_DROP]->motto;
    default:
        return text_format(scratch, "%s became %s.", total_text(scratch, cosmos, scale - 1),
                           total_text(scratch, cosmos, scale));
    }
}

// A passage's words come at its turn, and stay until the next one's.
static int finale_moment(const Game *game) {
    Cue cue = finale_cue(game, 0);
    if (finale_waits(game)) return finale_of(game)->swim.was_steered ? MOMENT_NONE : MOMENT_SWIMMING;
    if (cue.passage == PASSAGE_SWIM && finale_of(game)->swim.is_over) return MOMENT_NONE;
    if (cue.passage == PASSAGE_ENCLOSURE)
        return cue.share < 0.8f ? MOMENT_NONE : MOMENT_PASSAGES + PASSAGE_REST;
    if (cue.passage == PASSAGE_SWIM && cue.share < 0.3f) return MOMENT_PASSAGES + PASSAGE_BODY;
    if (cue.passage == PASSAGE_DIVISION && !cue.turned) return MOMENT_NONE;
    return MOMENT_PASSAGES + cue.passage - !cue.turned;
}

int captions_moment(const Game *game) {
    if (finale_is_playing(game)) return finale_moment(game);
    if (!heartbeat_is_here(game)) return MOMENT_NONE;
    if (heartbeat_is_home(game)) return MOMENT_FIRST_CELL;
    int scale = heartbeat_scale(game);
    const Leg *leg = &heartbeat_of(game)->legs[scale];
    return leg->span == 0 ? MOMENT_NONE : MOMENT_LEGS + scale * (STOP_COUNT + 1) + leg->told;
}

Caption captions_write(const Game *game) {
    Caption caption = {};
    int moment = captions_moment(game);
    const char *text = "";
    if (moment >= MOMENT_LEGS) {
        int scale = heartbeat_scale(game);
        text = tell_stop(game, scale, heartbeat_of(game)->legs[scale].told);
    } else if (moment >= MOMENT_PASSAGES) {
        text = tell_passage(game->scratch, &game->cosmos, (PassageKind)(moment - MOMENT_PASSAGES));
    } else if (moment == MOMENT_SWIMMING && choice_animal(game)) {
        text_copy(caption.title, sizeof caption.title, choice_title(choice_animal(game)));
        text = "Drag, and it swims after your hand.";
    } else if (moment == MOMENT_FIRST_CELL) {
        text_copy(caption.title, sizeof caption.title,
                  universe_name_of(game->scratch, cosmos_founder(&game->cosmos, ACT_DROP), FOUNDER_CELL));
        text = text_format(
            game->scratch, "The first cell. %s old, with %s.", duration_text(game->scratch, game->ticks),
            counted(game->scratch, cosmos_total(&game->cosmos) - 1, "descendant", "descendants"));
    }
    text_copy(caption.text, sizeof caption.text, text);
    return caption;
}
