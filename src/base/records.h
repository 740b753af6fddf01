// Many small records in an archive, field by field under the fields' keys. Each byte of a field makes a
// column of its own: like bytes side by side are what lets a save compress.
#pragma once

#include "base/archive.h"

constexpr size_t RECORD_BYTES = 16;

// A whole number without a sign. A save may lack it, or have it narrower: what is missing reads as zero.
typedef struct {
    const char *key;
    size_t offset, width;
} RecordField;

#define RECORD_FIELD(Type, field) {#field, offsetof(Type, field), sizeof((Type){}).field}

// The `fields` cover every byte of a record once, and `keys` names them. The caller validates the values.
void records_archive(Archive *archive, void *records, int count, const RecordField *fields, KeyTable keys);
