#include "game/designs/design_commands.h"

#include "base/text.h"
#include "game/progress/act.h"
#include "world/cosmos/budget.h"
#include "world/organisms/design/design_code.h"
#include "world/organisms/mould.h"
#include "world/tank/tank.h"

int design_budget(const Game *game) {
    if (game->mode != MODE_STORY) return DRAWING_MOST_CELLS;
    int budget = 0;
    for (ActKind act = 0; act <= game->story.act; act++) budget = max_int(budget, ACTS[act]->body_budget);
    return min_int((int)roundf((float)budget * game->traits.of[TRAIT_BODY_BUDGET]), DRAWING_MOST_CELLS);
}

bool design_is_known(const Game *game, int page) {
    return !book_is_starter(page) || game->mode != MODE_STORY ||
           game->traits.of[TRAIT_ALLOWS(game->book.pages[page].job)] > 0;
}

void design_take_drawing(Arena *scratch, Message *message, Drawing *drawing) {
    const char *rows = message_text(message, "drawing");
    drawing->count = 0;
    Refusal refusal = message->refusal ? nullptr : drawing_read(scratch, drawing, rows);
    if (refusal) message_refuse(message, "%s", refusal);
}

JobKind design_take_job(Message *message, int jobs) {
    const char *key = message_text(message, "job");
    JobKind job = jobs_named(key);
    if (job < jobs) return job;
    message_refuse(
        message,
        "There is no job called `%.60s`. The jobs are drive, sweep, ferry, nurse, dig, bridge, sort, call, guard and pump.",
        key);
    return JOB_DRIVE;
}

int design_take_page(const Game *game, Message *message, const char *key) {
    const char *name = message_text(message, key);
    int page = book_find(&game->book, name);
    char shown[PLAN_NAME_CAPACITY];
    text_copy(shown, sizeof shown, name);
    if (page < 0) message_refuse(message, "There is no design called `%s`.", shown);
    return max_int(page, 0);
}

static Refusal check_budget(const Game *game, int cells) {
    int budget = design_budget(game);
    if (cells <= budget) return REFUSAL_NONE;
    return text_format(game->scratch,
                       "That is over the budget: it has %d cells, and your bodies can have %d.", cells,
                       budget);
}

Refusal design_check_budget(const Game *game, int page) {
    return book_is_starter(page) ? REFUSAL_NONE : check_budget(game, game->book.pages[page].plan->count);
}

static bool keeps_design(const Universe *universe, const char *name) {
    EACH_ORGANISM(organism, &universe->fauna) {
        if (organism_is_of(organism, name)) return true;
    }
    return false;
}

// Each universe that keeps the design called `name` would save a plan of so many cells more.
static Refusal check_refit(const Game *game, const char *name, int cells) {
    const Cosmos *cosmos = &game->cosmos;
    i64 more = 0;
    for (const Place *place = cosmos_next_stored(cosmos, nullptr); place;
         place = cosmos_next_stored(cosmos, place))
        more += keeps_design(place->stored, name) ? (i64)plan_memory(cells) : 0;
    if (more == 0) return REFUSAL_NONE;
    Cost left = cost_plus(budget_most(cosmos), -1, budget_spent(cosmos));
    bool fits = more <= left.of[COST_BYTES] && more <= left.of[COST_MEMORY];
    return fits ? REFUSAL_NONE
                : "This game holds all that a save can, so its organisms cannot be refitted. Use a new name.";
}

// Has every organism of the design called `name` grow into `plan`, in every universe that is stored.
static void refit_all(Game *game, const char *name, Plan *plan) {
    Cosmos *cosmos = &game->cosmos;
    for (Place *place = cosmos_next_stored(cosmos, nullptr); place;
         place = cosmos_next_stored(cosmos, place)) {
        if (!keeps_design(place->stored, name)) continue;
        for (int i = 0; i < place->stored->fauna.count; i++) {
            if (organism_is_of(&place->stored->fauna.organisms[i], name))
                mould_order_refit(place->stored, i, plan, *game->scratch);
        }
        if (place != cosmos->here) cosmos_recount(cosmos, place);
    }
}

Refusal design_write(Game *game, const char *name, const Drawing *drawing, JobKind job) {
    Refusal refusal = book_check_name(game->scratch, name);
    if (!refusal) refusal = check_budget(game, drawing->count);
    if (!refusal && book_find(&game->book, name) < 0) refusal = book_check_room(&game->book);
    if (!refusal) refusal = check_refit(game, name, drawing->count);
    if (refusal) return refusal;
    Plan *plan = plan_new(name, drawing);
    book_write(&game->book, (Page){plan, job == JOB_COUNT ? tank_best_job(*game->scratch, plan) : job});
    refit_all(game, name, plan);
    return REFUSAL_NONE;
}

Refusal command_design(Game *game, Message *message) {
    Drawing drawing;
    const char *name = message_text(message, "name");
    design_take_drawing(game->scratch, message, &drawing);
    JobKind job = message_has(message, "job") ? design_take_job(message, JOBS_FOR_DESIGNS) : JOB_COUNT;
    return message->refusal ? message->refusal : design_write(game, name, &drawing, job);
}

Refusal command_import_design(Game *game, Message *message) {
    Design design;
    const char *code = message_text(message, "code");
    const char *name = message_has(message, "name") ? message_text(message, "name") : design.name;
    Refusal refusal = message->refusal;
    if (!refusal) refusal = design_code_read(game->scratch, code, &design);
    if (!refusal) refusal = book_check_unused(game->scratch, &game->book, name);
    if (!refusal) refusal = check_budget(game, design.drawing.count);
    if (!refusal) refusal = book_check_room(&game->book);
    if (!refusal) book_write(&game->book, (Page){plan_new(name, &design.drawing), design.job});
    return refusal;
}

static const char STARTERS_STAY[] = "A starter cannot be changed. Make a copy of it on the bench.";

Refusal command_rename_design(Game *game, Message *message) {
    int page = design_take_page(game, message, "name");
    const char *name = message_text(message, "to");
    if (message->refusal) return message->refusal;
    if (book_is_starter(page)) return STARTERS_STAY;
    Plan *old = game->book.pages[page].plan;
    if (text_equals(old->name, name)) return REFUSAL_NONE;
    Refusal refusal = book_check_unused(game->scratch, &game->book, name);
    if (!refusal) refusal = check_refit(game, old->name, old->count);
    if (refusal) return refusal;
    Drawing drawing;
    plan_drawing(old, &drawing);
    game->book.pages[page].plan = plan_new(name, &drawing);
    refit_all(game, old->name, game->book.pages[page].plan);
    plan_release(old);
    return REFUSAL_NONE;
}

// Its organisms live on, since each holds its own plan.
Refusal command_delete_design(Game *game, Message *message) {
    int page = design_take_page(game, message, "name");
    if (message->refusal) return message->refusal;
    if (book_is_starter(page)) return STARTERS_STAY;
    book_tear_out(&game->book, page);
    return REFUSAL_NONE;
}

Refusal command_refit(Game *game, Message *message) {
    int from = design_take_page(game, message, "from"), to = design_take_page(game, message, "to");
    if (message->refusal) return message->refusal;
    if (!design_is_known(game, to)) return "You have not evolved that starter yet.";
    const char *name = game->book.pages[from].plan->name;
    Refusal refusal = design_check_budget(game, to);
    if (!refusal) refusal = check_refit(game, name, game->book.pages[to].plan->count);
    if (!refusal) refit_all(game, name, game->book.pages[to].plan);
    return refusal;
}
