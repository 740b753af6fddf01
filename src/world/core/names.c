#include "world/core/names.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <string.h>

// A name is an opening, usually a middle, and an ending. Each part but the last ends in a vowel and each
// but the first starts with a consonant, so any of them can be said together.
static const char *const OPENINGS[] = {
    "A",   "Au",  "Be",  "Bri", "Ca", "Ce", "Clo", "Da", "Dru", "E",   "Fa", "Flo", "Ga", "Gli", "Ha", "He",
    "I",   "Io",  "Ju",  "Ka",  "Ki", "La", "Lu",  "Ly", "Ma",  "Me",  "Mi", "Na",  "Ne", "Nu",  "O",  "Pa",
    "Phi", "Plu", "Qui", "Ro",  "Sa", "Se", "Syl", "Ta", "Thu", "Tri", "U",  "Va",  "Ve", "Wi",  "Ya", "Ze",
};
static const char *const MIDDLES[] = {
    "ba", "bi", "da", "de", "do", "la", "le", "li", "lo", "lu", "ma", "me", "mi", "mo", "na",  "ne",
    "no", "pa", "ra", "re", "ri", "ro", "sa", "si", "ta", "te", "va", "ve", "vi", "zo", "the", "phe",
};
static const char *const ENDINGS[] = {
    "bel", "dia", "don", "dra", "la",  "lia", "lin", "lis", "lo",  "lum", "ma",  "mi",  "mir", "mon",
    "na",  "nel", "nia", "nix", "no",  "pha", "ra",  "rel", "ria", "rin", "ris", "ron", "sa",  "sil",
    "ta",  "tha", "tis", "va",  "ven", "via", "vo",  "wen", "xa",  "za",  "zel", "lu",
};

#define PICK(random, parts) ((parts)[random_below((random), COUNT_OF(parts))])

const char *names_seeded(Arena *scratch, u64 key) {
    Random random = {key};
    const char *opening = PICK(&random, OPENINGS);
    const char *ending = PICK(&random, ENDINGS);
    const char *middle = PICK(&random, MIDDLES);
    // A repeated consonant would stutter.
    bool has_middle = random_below(&random, 5) > 0 && middle[0] != ending[0];
    return text_format(scratch, "%s%s%s", opening, has_middle ? middle : "", ending);
}

const char *names_of_universe(Arena *scratch, u64 key) { return names_seeded(scratch, key); }

// Where the id is, or would go.
static int index_of(const Names *names, u64 id) {
    int index = 0;
    while (index < names->count && names->given[index].id < id) index++;
    return index;
}

const char *names_given(const Names *names, u64 id) {
    int index = index_of(names, id);
    return index < names->count && names->given[index].id == id ? names->given[index].text : nullptr;
}

static bool is_short_enough(const char *text) {
    int characters = 0;
    for (; *text; text++) characters += ((u8)*text & 0xc0) != 0x80;
    return characters <= NAME_MAX_CHARACTERS;
}

Refusal names_check(Arena *scratch, const Names *names, u64 id, const char *text) {
    if (!text_is_utf8(text)) return "That name is not valid text.";
    if (!is_short_enough(text))
        return text_format(scratch, "A name can be at most %d characters long.", NAME_MAX_CHARACTERS);
    if (*text && names->count == NAMES_MAX_GIVEN && !names_given(names, id)) {
        return text_format(scratch, "One universe can hold %d names. Clear one first.", NAMES_MAX_GIVEN);
    }
    return REFUSAL_NONE;
}

void names_give(Names *names, u64 id, const char *text) {
    int index = index_of(names, id);
    if (names_given(names, id)) {
        names->count--;
        memmove(names->given + index, names->given + index + 1,
                (size_t)(names->count - index) * sizeof(GivenName));
    }
    if (!*text) return;
    MEMORY_RESIZE(names->given, names->count + 1);
    memmove(names->given + index + 1, names->given + index,
            (size_t)(names->count - index) * sizeof(GivenName));
    names->count++;
    names->given[index] = (GivenName){.id = id};
    memcpy(names->given[index].text, text, strlen(text) + 1);
}

void names_clear(Names *names) {
    memory_free(names->given);
    *names = (Names){};
}

void names_archive(Names *names, Archive *archive) {
    archive_int(archive, &names->count, 0, NAMES_MAX_GIVEN);
    ARCHIVE_ARRAY(archive, names->given, names->count);
    for (int i = 0; i < names->count; i++) {
        GivenName *name = &names->given[i];
        archive_u64(archive, &name->id);
        archive_text(archive, name->text, NAME_CAPACITY);
        archive_require(archive,
                        name->id > (i ? name[-1].id : 0) && name->text[0] && is_short_enough(name->text));
    }
}
