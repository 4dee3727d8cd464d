#include "app/files/kit_files.h"

#include "app/files/opened.h"
#include "app/files/user_folder.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void load(Kits *kits) {
    Text folder = {0};
    List paths = {0};
    library_asset(kits->context, "assemblies/", &folder);
    system_list_folder(text_string(&folder), ".json", &paths);
    user_list(FOLDER_KITS, ".json", &paths);
    for (int i = 0; i < paths.count; i++) {
        Opened opened;
        Error error; // opening the file as a scene tells what is wrong with it
        Document *document =
            opened_load(&opened, kits->context, user_list_path(&paths, i), NULL, &error)
                ? document_copy(opened.replay.document)
                : NULL;
        if (document) {
            kits_add(kits, document);
        }
        opened_free(&opened);
    }
    text_free_list(&paths);
    text_free(&folder);
}

static bool keep(Kits *kits, Document *document, Error *error) {
    (void)kits;
    Text path = {0};
    char name[32];
    int number = 0;
    bool has_path = true;
    do {
        text_cut(&path, 0);
        snprintf(name, sizeof name, "kit-%03d.json", ++number);
        has_path = user_path(FOLDER_KITS, name, &path, error);
    } while (has_path && system_exists(text_string(&path)));
    snprintf(name, sizeof name, "My kit %d", number);
    free(document->head.title);
    document->head.title = strdup(name);
    bool is_saved = has_path && (document->head.title || error_set(error, "out of memory")) &&
                    scene_save(document, text_string(&path), error);
    text_free(&path);
    return is_saved;
}

Kits kit_files(const Library *library) {
    return (Kits){.context = library, .load = load, .keep = keep};
}
