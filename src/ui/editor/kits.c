#include "ui/editor/kits.h"

bool kits_add(Kits *kits, Document *document) {
    Error unused;
    Kit kit = {document, sim_create(document, &unused)};
    if (kit.sim && list_append(&kits->of, &kit, sizeof kit)) {
        return true;
    }
    sim_destroy(kit.sim);
    document_destroy(document);
    return false;
}

void kits_clear(Kits *kits) {
    for (int i = 0; i < kits->of.count; i++) {
        sim_destroy(kits_at(kits, i)->sim);
        document_destroy(kits_at(kits, i)->document);
    }
    list_free(&kits->of);
}
