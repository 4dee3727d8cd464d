#include "sim/document.h"

#include "sim/kind.h"
#include "sim/record.h"

#include <stdlib.h>

static const Field head_rows[] = {
    {KEY(SceneHead, version), AS_INT(1, SCENE_FORMAT_VERSION), .initial = {1}, .essential = true,
     .help = "The version of the file format."},
    {KEY(SceneHead, title), .type = FIELD_TEXT, .help = "The name shown; by default the file's."},
    {KEY(SceneHead, hint), .type = FIELD_TEXT, .help = "One line that says what to try."},
    {KEY(SceneHead, seed), AS_NUMBER(-LARGEST_SEED, LARGEST_SEED, NULL), .whole = true,
     .initial = {1}, .help = "Starts the scene's random numbers."},
    {OPTIONAL_KEY(SceneHead, view), AS_BOX, .initial = {0, 0, 5.5, 4},
     .help = "The part of the world to show; by default it is chosen to suit the scene."},
    {KEY(SceneHead, order), AS_NUMBER(0, 1000, NULL), .of_run = true,
     .help = "Places a shipped level or lab among its kind's; 0 goes by the number in its name."},
    {KEY(SceneHead, unlock), AS_INT(0, 1000), .of_run = true,
     .help = "Makes a shipped level an extra, which opens with this many stars of its kind."},
    {KEY(SceneHead, scenery), AS_CHOICE(scenery_names),
     .help = "The setting that is drawn behind the scene, and colours it. It changes no physics."},
    {OPTIONAL_KEY(SceneHead, show), AS_OBJECT(show_table), .label = "Opens with",
     .help = "What is selected, drawn and plotted when the scene opens."},
    {OPTIONAL_KEY(SceneHead, lesson), AS_OBJECT(lesson_table),
     .help = "A task in steps, with sliders of its own, predictions, and formulas beside what is "
             "measured."},
    {KEY(SceneHead, assisted), .type = FIELD_BOOL, .of_run = true,
     .help = "Something has helped the player of this saved level, so it sets no record."},
};
const FieldTable document_head_table = {"scene", TABLE_OF(SceneHead, head_rows)};

Section document_section(const Document *document, int index) {
    const Section sections[DOCUMENT_SECTIONS] = {{&document_head_table, (void *)&document->head},
                                                 {document->kind->settings, document->settings},
                                                 {document->kind->content, document->content}};
    return sections[index];
}

Document *document_create(const SceneKind *kind) {
    Document *document = calloc(1, sizeof *document);
    void *settings = malloc(kind->settings->size);
    void *content = malloc(kind->content->size);
    if (!document || !settings || !content) {
        free(document);
        free(settings);
        free(content);
        return NULL;
    }
    *document = (Document){
        .kind = kind, .settings = settings, .content = content, .physics = PHYSICS_VERSION};
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(document, i);
        record_init(section.table, section.record);
    }
    return document;
}

Document *document_copy(const Document *document) {
    Document *copy = document_create(document->kind);
    for (int i = 0; copy && i < DOCUMENT_SECTIONS; i++) {
        Section to = document_section(copy, i);
        if (!record_copy(to.table, to.record, document_section(document, i).record)) {
            document_destroy(copy);
            copy = NULL;
        }
    }
    return copy;
}

void document_destroy(Document *document) {
    if (!document) {
        return;
    }
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        Section section = document_section(document, i);
        record_free(section.table, section.record);
    }
    free(document->settings);
    free(document->content);
    free(document);
}

bool document_is_level(const Document *document) {
    const Field *goal = field_with_role(document->kind->content, FIELD_ROLE_GOAL);
    return goal && field_is_given(goal, document->content);
}
