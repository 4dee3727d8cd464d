// What a widget asks of the editor. Drawing only notes the request; the editor obeys it before it
// does anything else, so the records that it points to are still there.
#pragma once

#include "ui/editor/typing.h"

typedef enum RequestType {
    REQUEST_NONE,
    REQUEST_COMMAND,    // `index` is a CommandId
    REQUEST_TOOL,       // `family`, or NULL to select; with a `count`, in the mode `index`
    REQUEST_MODE,       // `index`
    REQUEST_BRUSH,      // its size is the first of `numbers`
    REQUEST_KIT,        // `index`
    REQUEST_SELECT_ALL, // of `family`
    // The rest are about `row`.
    REQUEST_PUT,       // `count` of its numbers from `index` on, wherever they keep its limits
    REQUEST_GIVE,      // an optional key
    REQUEST_TAKE_AWAY, // the same
    REQUEST_ADD,       // a record to a list
    REQUEST_REMOVE,    // record `index` from a list
    REQUEST_ASK,       // for its value, by a click or a key press
    REQUEST_REFER,     // to item `index`, or as below
} RequestType;

enum {
    REFER_TO_NOTHING = -1,
    REFER_TO_GROUND = -2 // only a carrier tells this from nothing
};

// One field of one or more records.
typedef struct Row {
    const FieldTable *table;
    const Field *field;
    Targets targets;
} Row;

typedef struct Request {
    RequestType type;
    int index, count;
    double numbers[4];
    const Family *family;
    Row row;
} Request;

// There is one pointer, so a frame makes one request at most. A zeroed one is empty.
typedef struct PendingRequest {
    Request request;
    List records;   // its own copy of the row's, of void *
    bool ends_step; // the button has been let go, so what has changed is an undo step
} PendingRequest;

typedef struct Editor Editor;

void request_make(Editor *editor, Request request);
void request_obey(Editor *editor);
