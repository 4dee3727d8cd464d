// A scene as its author wrote it. The keys of a file fall into three records: the head, which every
// kind has; the kind's settings, which can change while it runs; and the kind's content.
// A Document owns all three.
#pragma once

#include "base/corrections.h"
#include "sim/field.h"
#include "sim/lesson/keys.h"
#include "sim/show.h"

#define SCENE_FORMAT_VERSION 1

typedef struct SceneKind SceneKind;

// Beyond this, whole numbers in JSON are no longer exact.
#define LARGEST_SEED 9007199254740991.0

typedef struct SceneHead {
    int32_t version;
    char *title, *hint;
    double seed;
    Box view;
    Show show;
    double order;
    int32_t unlock;
    int32_t scenery; // a Scenery
    Lesson lesson;
    bool has_lesson;
    bool assisted;
    bool has_view, has_show;
} SceneHead;

extern const FieldTable document_head_table;

typedef struct Document {
    const SceneKind *kind;
    SceneHead head;
    void *settings;
    void *content;
    int64_t physics; // the version that it runs under: today's, unless it came in a replay
} Document;

// A rule across fields that a document breaks, and where: `key`, then item `index` of it, or -1.
typedef struct Fault {
    const char *key;
    int index;
    Error error;
} Fault;

// Gives false, as error_set does.
#define fault_set(fault, at_key, at_index, ...)                                                    \
    ((fault)->key = (at_key), (fault)->index = (at_index), error_set(&(fault)->error, __VA_ARGS__))

// Both give NULL when memory runs out. A new document has every default, and a copy runs under
// today's physics.
Document *document_create(const SceneKind *kind);
Document *document_copy(const Document *document);
void document_destroy(Document *document);

// A level is a scene with a `goal` key.
bool document_is_level(const Document *document);

enum {
    DOCUMENT_SECTIONS = 3
};

typedef struct Section {
    const FieldTable *table;
    void *record;
} Section;

// The head, the settings or the content, in the order in which they are saved.
Section document_section(const Document *document, int index);
