// The bits are the version (3), the job (4), the name's length (8) and bytes, the number of cells (10), each
// cell, and a checksum (20). A cell is its Kind in 3 bits, after any of these moves, which take 3 bits and a
// count.
#include "world/organisms/design/design_code.h"

#include "base/random.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum {
    MOVE_SKIP = KIND_COUNT, // over some empty sites
    MOVE_DOWN_RIGHT,        // to the next row, which starts so many columns from the start of the last
    MOVE_DOWN_LEFT,
};

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
static const char OPENING[] = "BODY0", CLOSING[] = "0END";
constexpr u32 VERSION = 1;
static_assert(JOBS_FOR_DESIGNS <= 1 << 4, "a code has four bits for its job");
constexpr int LETTER_BITS = 5, CHECKSUM_LETTERS = 4;
constexpr int MOST_LETTERS = 8000; // over what the largest design takes

static const char DAMAGED[] = "That code is damaged: some of it has been changed or lost.";

typedef struct {
    u8 letters[MOST_LETTERS]; // each from 0 to 31
    int at, size;             // in bits
} Bits;

static void put(Bits *bits, u32 value, int count) {
    for (int i = 0; i < count; i++, bits->at++)
        bits->letters[bits->at / LETTER_BITS] |= (u8)((value >> i & 1) << bits->at % LETTER_BITS);
}

// Past the end it yields zeros, and leaves `at` beyond `size`.
static int get(Bits *bits, int count) {
    int value = 0;
    for (int i = 0; i < count; i++, bits->at++) {
        if (bits->at < bits->size)
            value |= (bits->letters[bits->at / LETTER_BITS] >> bits->at % LETTER_BITS & 1) << i;
    }
    return value;
}

// Two bits at a time, each with a third that says whether more follow.
static void put_count(Bits *bits, int count) {
    for (; count > 3; count >>= 2) put(bits, (u32)(count & 3) | 4, 3);
    put(bits, (u32)count, 3);
}

static int get_count(Bits *bits) {
    int count = 0;
    for (int shift = 0, more = 1; more && shift < 12; shift += 2) {
        count |= get(bits, 2) << shift;
        more = get(bits, 1);
    }
    return count;
}

static u32 checksum_of(const Bits *bits, int letters) {
    return (u32)hash_u64(archive_checksum(bits->letters, (size_t)letters)) &
           ((1 << LETTER_BITS * CHECKSUM_LETTERS) - 1);
}

static void put_cells(Bits *bits, const Plan *plan) {
    Hex row_start = plan->cells[0].site;
    for (int i = 0; i < plan->count; i++) {
        Hex site = plan->cells[i].site;
        int gap = i > 0 ? (site.column - plan->cells[i - 1].site.column) / 2 - 1 : 0;
        if (site.row > row_start.row) {
            int shift = site.column - row_start.column; // always odd
            put(bits, shift > 0 ? MOVE_DOWN_RIGHT : MOVE_DOWN_LEFT, 3);
            put_count(bits, max_int(shift, -shift) / 2);
            row_start = site;
        } else if (gap > 0) {
            put(bits, MOVE_SKIP, 3);
            put_count(bits, gap - 1);
        }
        put(bits, plan->cells[i].kind, 3);
    }
}

const char *design_code_write(Arena *scratch, const Plan *plan, JobKind job) {
    Bits bits = {};
    put(&bits, VERSION, 3);
    put(&bits, job, 4);
    put(&bits, strlen(plan->name), 8);
    for (const char *byte = plan->name; *byte; byte++) put(&bits, (u8)*byte, 8);
    put(&bits, (u32)plan->count, 10);
    put_cells(&bits, plan);
    int letters = (bits.at + LETTER_BITS - 1) / LETTER_BITS;
    bits.at = letters * LETTER_BITS;
    put(&bits, checksum_of(&bits, letters), LETTER_BITS * CHECKSUM_LETTERS);
    for (int i = 0; i < letters + CHECKSUM_LETTERS; i++) bits.letters[i] = (u8)ALPHABET[bits.letters[i]];
    return text_format(scratch, "%s%s%s", OPENING, (const char *)bits.letters, CLOSING);
}

// The next letter or digit, in capitals; 0 at the end. A link's or a mail's %0A or =20 counts as a space.
static char next_letter(const char **text) {
    for (; **text; ++*text) {
        const char *at = *text;
        bool escapes_blank = (*at == '%' || *at == '=') && (at[1] == '0' || (at[1] == '2' && at[2] == '0')) &&
                             isxdigit((u8)at[2]) && at[2] != 'E';
        bool escapes_quote = *at == '%' && at[1] == '3' && toupper((u8)at[2]) == 'E';
        if (escapes_blank || escapes_quote) {
            *text += 2;
        } else if (isalnum((u8)*at)) {
            return (char)toupper((u8) * (*text)++);
        }
    }
    return 0;
}

static bool starts_with(const char **text, const char *word) {
    const char *at = *text;
    for (; *word; word++) {
        if (next_letter(&at) != *word) return false;
    }
    *text = at;
    return true;
}

static Refusal gather_letters(const char **text, Bits *bits) {
    int count = 0;
    while (!starts_with(text, CLOSING)) {
        char letter = next_letter(text);
        if (!letter) return "That code is cut off: it should end with 0END.";
        if (count == MOST_LETTERS) return "That code is too long to be a design.";
        const char *found = strchr(ALPHABET, letter);
        if (!found) return DAMAGED;
        bits->letters[count++] = (u8)(found - ALPHABET);
    }
    if (count <= CHECKSUM_LETTERS) return DAMAGED;
    bits->size = count * LETTER_BITS;
    bits->at = (count - CHECKSUM_LETTERS) * LETTER_BITS;
    if ((u32)get(bits, LETTER_BITS * CHECKSUM_LETTERS) != checksum_of(bits, count - CHECKSUM_LETTERS))
        return DAMAGED;
    bits->at = 0;
    bits->size -= LETTER_BITS * CHECKSUM_LETTERS;
    return REFUSAL_NONE;
}

static bool get_cells(Bits *bits, Drawing *drawing) {
    int count = get(bits, 10), row = 0, column = 0, row_start = 0;
    for (drawing->count = 0; drawing->count < count;) {
        int word = get(bits, 3);
        if (word == MOVE_SKIP) column += 2 * (get_count(bits) + 1);
        if (word > MOVE_SKIP) {
            column = row_start += (word == MOVE_DOWN_RIGHT ? 1 : -1) * (2 * get_count(bits) + 1);
            row++;
        }
        bool in_range = max_int(column, -column) <= 2 * DRAWING_MOST_COLUMNS && row < DRAWING_MOST_CELLS;
        if (count > DRAWING_MOST_CELLS || bits->at > bits->size || !in_range) return false;
        if (word >= KIND_COUNT) continue;
        drawing->cells[drawing->count++] = (DrawnCell){{(i16)column, (i16)row}, (Kind)word};
        column += 2;
    }
    return true;
}

static Refusal read_one(Arena *scratch, const char **text, Design *design) {
    Bits bits = {};
    Refusal refusal = gather_letters(text, &bits);
    if (refusal) return refusal;
    if ((u32)get(&bits, 3) != VERSION) return "That code is from a newer version of Cellula.";
    int job = get(&bits, 4), length = get(&bits, 8);
    if (job >= JOBS_FOR_DESIGNS || length >= PLAN_NAME_CAPACITY) return DAMAGED;
    design->job = (JobKind)job;
    for (int i = 0; i < length; i++) design->name[i] = (char)get(&bits, 8);
    design->name[length] = '\0';
    if (!text_is_utf8(design->name) || !get_cells(&bits, &design->drawing)) return DAMAGED;
    return drawing_tidy(scratch, &design->drawing);
}

// A mail may hold the code twice, as a link's words and its address. The first sound one will do.
Refusal design_code_read(Arena *scratch, const char *text, Design *design) {
    Refusal first = REFUSAL_NONE;
    const char *whole = text;
    for (bool more = true; more;) {
        if (!starts_with(&text, OPENING)) {
            more = next_letter(&text);
            continue;
        }
        const char *rest = text;
        Refusal refusal = read_one(scratch, &rest, design);
        if (!refusal) return REFUSAL_NONE;
        if (!first) first = refusal;
    }
    if (first) return first;
    if (strstr(whole, "CELLULA0")) return "That is the code of a saved game. Import it under Saves.";
    return strstr(whole, CLOSING) ? "That code is cut off: it should start with BODY0."
                                  : "That is not a design's code, which starts with BODY0.";
}
