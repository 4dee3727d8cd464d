#include "app/session/serializer.h"

// About a millisecond's work.
enum {
    PORTION_ITEMS = 200
};

void serializer_start(Serializer *serializer, Document *document) {
    serializer->document = document;
    serializer->writer = scene_write_begin(document, &serializer->text);
}

bool serializer_work(Serializer *serializer, double (*clock)(void), double deadline) {
    while (!scene_write_some(&serializer->writer, PORTION_ITEMS)) {
        if (clock() >= deadline) {
            return false;
        }
    }
    document_destroy(serializer->document);
    serializer->document = NULL;
    return true;
}

void serializer_free(Serializer *serializer) {
    document_destroy(serializer->document);
    text_free(&serializer->text);
    *serializer = (Serializer){0};
}
