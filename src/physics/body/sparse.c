#include "physics/body/sparse.h"

#include "base/scalar.h"

#include <string.h>

enum {
    NO_LINK = -1,
    FILL = 12, // the most links in a factor, for each in the matrix
    SPARE_LINKS = 16384,
    UPDATES_A_LINK = 16
};

typedef struct Link {
    int32_t ends[2], next[2];
} Link;

// A block under a pivot.
typedef struct Entry {
    int32_t node, link;
} Entry;

// A diagonal block as L D Lᵀ.
typedef struct Pivot {
    double l10, l20, l21;
    Triple inverse;
} Pivot;

struct Sparse {
    int nodes, link_count, link_limit, link_room;
    Link *links;
    int32_t *table; // of links, by a hash of their ends
    uint32_t mask;
    int32_t *first_link, *degree, *rank, *order, *waiting;
    int32_t *column; // where each rank's entries start
    Entry *entries;
    int32_t *updates;         // for each two entries of a column, the link between their nodes
    Block *diagonal, *blocks; // a link's rows belong to the node that comes later
    Pivot *pivots;
};

static uint32_t table_size(int links) {
    uint32_t size = 4;
    while (size < 2 * (uint32_t)links) {
        size *= 2;
    }
    return size;
}

Sparse *sparse_create(Store *store, int most_nodes, int most_links) {
    Sparse *sparse = store_scratch(store, 1, sizeof *sparse);
    int room = sparse->link_room = int_min(FILL * most_links, 2 * most_links + SPARE_LINKS);
    sparse->links = store_scratch(store, room, sizeof(Link));
    sparse->table = store_scratch(store, (int)table_size(room), sizeof(int32_t));
    int32_t **by_node[] = {&sparse->first_link, &sparse->degree,  &sparse->rank,
                           &sparse->order,      &sparse->waiting, &sparse->column};
    for (int i = 0; i < COUNT_OF(by_node); i++) {
        *by_node[i] = store_scratch(store, most_nodes + 1, sizeof(int32_t));
    }
    sparse->entries = store_scratch(store, room, sizeof(Entry));
    sparse->updates = store_scratch(store, room, UPDATES_A_LINK * sizeof(int32_t));
    sparse->diagonal = store_scratch(store, most_nodes, sizeof(Block));
    sparse->blocks = store_scratch(store, room, sizeof(Block));
    sparse->pivots = store_scratch(store, most_nodes, sizeof(Pivot));
    return sparse;
}

void sparse_begin(Sparse *sparse, int nodes, int links) {
    sparse->nodes = nodes;
    sparse->link_count = 0;
    sparse->link_limit = int_min(FILL * links, sparse->link_room);
    sparse->mask = table_size(sparse->link_limit) - 1;
    memset(sparse->table, 0xff, (sparse->mask + (size_t)1) * sizeof(int32_t));
    for (int i = 0; i < nodes; i++) {
        sparse->first_link[i] = NO_LINK;
        sparse->degree[i] = 0;
        sparse->rank[i] = -1;
        sparse->waiting[i] = i;
    }
}

int sparse_link(Sparse *sparse, int a, int b) {
    int low = int_min(a, b), high = int_max(a, b);
    uint32_t at = ((uint32_t)low * 0x9e3779b1U + (uint32_t)high * 0x85ebca6bU) >> 8;
    for (;; at++) {
        int32_t *slot = &sparse->table[at & sparse->mask];
        if (*slot == NO_LINK) {
            if (sparse->link_count == sparse->link_limit) {
                return NO_LINK;
            }
            *slot = sparse->link_count++;
            sparse->links[*slot] =
                (Link){{low, high}, {sparse->first_link[low], sparse->first_link[high]}};
            sparse->first_link[low] = sparse->first_link[high] = *slot;
            sparse->degree[low]++;
            sparse->degree[high]++;
        }
        if (sparse->links[*slot].ends[0] == low && sparse->links[*slot].ends[1] == high) {
            return *slot;
        }
    }
}

// Gives the node the next rank, and links all its neighbours that have none yet.
static bool eliminate(Sparse *sparse, int node, int rank) {
    Entry *first = &sparse->entries[sparse->column[rank]], *end = first;
    sparse->rank[node] = rank;
    sparse->order[rank] = node;
    for (int at = sparse->first_link[node]; at != NO_LINK;) {
        int side = sparse->links[at].ends[1] == node, other = sparse->links[at].ends[!side];
        if (sparse->rank[other] < 0) {
            *end++ = (Entry){other, at};
            sparse->degree[other]--;
        }
        at = sparse->links[at].next[side];
    }
    sparse->column[rank + 1] = (int32_t)(end - sparse->entries);
    for (const Entry *i = first; i < end; i++) {
        for (const Entry *k = first; k < i; k++) {
            if (sparse_link(sparse, i->node, k->node) == NO_LINK) {
                return false;
            }
        }
    }
    return true;
}

static bool list_updates(Sparse *sparse) {
    int count = 0;
    for (int rank = 0; rank < sparse->nodes; rank++) {
        Entry *first = &sparse->entries[sparse->column[rank]];
        int size = sparse->column[rank + 1] - sparse->column[rank];
        for (int i = 1; i < size; i++) {
            Entry entry = first[i];
            int at = i;
            for (; at > 0 && sparse->rank[first[at - 1].node] > sparse->rank[entry.node]; at--) {
                first[at] = first[at - 1];
            }
            first[at] = entry;
        }
        if (count + size * size / 2 > UPDATES_A_LINK * sparse->link_room) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            for (int k = 0; k < i; k++) {
                sparse->updates[count++] = sparse_link(sparse, first[i].node, first[k].node);
            }
        }
    }
    return true;
}

bool sparse_plan(Sparse *sparse) {
    int ranked = 0;
    sparse->column[0] = 0;
    for (int limit = 1; ranked < sparse->nodes;) {
        int waiting = sparse->nodes - ranked, kept = 0, least = sparse->nodes;
        for (int i = 0; i < waiting; i++) {
            int node = sparse->waiting[i];
            if (sparse->degree[node] > limit) {
                sparse->waiting[kept++] = node;
                least = int_min(least, sparse->degree[node]);
            } else if (!eliminate(sparse, node, ranked++)) {
                return false;
            }
        }
        limit = int_max(least, 2);
    }
    return list_updates(sparse);
}

Block *sparse_clear(Sparse *sparse) {
    memset(sparse->blocks, 0, (size_t)sparse->link_count * sizeof(Block));
    memset(sparse->diagonal, 0, (size_t)sparse->nodes * sizeof(Block));
    return sparse->diagonal;
}

void sparse_couple(Sparse *sparse, int link, int a, int b, const Triple ja, const Triple jb,
                   double weight) {
    bool a_later = sparse->rank[a] > sparse->rank[b];
    const double *rows = a_later ? ja : jb, *columns = a_later ? jb : ja;
    double x = weight * columns[0], y = weight * columns[1], z = weight * columns[2];
    for (int i = 0; i < 3; i++) {
        double *row = sparse->blocks[link].at[i], factor = rows[i];
        row[0] += factor * x;
        row[1] += factor * y;
        row[2] += factor * z;
    }
}

static Pivot factor_block(const Block *block, const Triple floors) {
    const Triple *m = block->at;
    Pivot pivot;
    pivot.inverse[0] = 1 / scalar_max(m[0][0], floors[0]);
    pivot.l10 = m[1][0] * pivot.inverse[0];
    pivot.l20 = m[2][0] * pivot.inverse[0];
    pivot.inverse[1] = 1 / scalar_max(m[1][1] - pivot.l10 * m[1][0], floors[1]);
    double rest = m[2][1] - pivot.l20 * m[1][0];
    pivot.l21 = rest * pivot.inverse[1];
    pivot.inverse[2] = 1 / scalar_max(m[2][2] - pivot.l20 * m[2][0] - pivot.l21 * rest, floors[2]);
    return pivot;
}

static inline void forward(const Pivot *pivot, Triple v) {
    v[1] -= pivot->l10 * v[0];
    v[2] -= pivot->l20 * v[0] + pivot->l21 * v[1];
}

static inline double dot(const Triple a, const Triple b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

void sparse_factor(Sparse *sparse, const Triple *floors) {
    const int32_t *update = sparse->updates;
    for (int rank = 0; rank < sparse->nodes; rank++) {
        int node = sparse->order[rank];
        Pivot pivot = sparse->pivots[rank] = factor_block(&sparse->diagonal[node], floors[node]);
        const Entry *first = &sparse->entries[sparse->column[rank]];
        for (const Entry *i = first; i < &sparse->entries[sparse->column[rank + 1]]; i++) {
            Block own = sparse->blocks[i->link], scaled;
            for (int r = 0; r < 3; r++) {
                forward(&pivot, own.at[r]);
                for (int c = 0; c < 3; c++) {
                    scaled.at[r][c] = own.at[r][c] * pivot.inverse[c];
                }
                for (int c = 0; c <= r; c++) {
                    sparse->diagonal[i->node].at[r][c] -= dot(scaled.at[r], own.at[c]);
                }
            }
            sparse->blocks[i->link] = own;
            for (const Entry *k = first; k < i; k++) {
                Block other = sparse->blocks[k->link], *target = &sparse->blocks[*update++];
                for (int r = 0; r < 3; r++) {
                    for (int c = 0; c < 3; c++) {
                        target->at[r][c] -= dot(scaled.at[r], other.at[c]);
                    }
                }
            }
        }
    }
}

void sparse_solve(const Sparse *sparse, Triple *values) {
    for (int rank = 0; rank < sparse->nodes; rank++) {
        const Pivot *pivot = &sparse->pivots[rank];
        double *v = values[sparse->order[rank]];
        forward(pivot, v);
        Triple scaled = {v[0] * pivot->inverse[0], v[1] * pivot->inverse[1],
                         v[2] * pivot->inverse[2]};
        for (int i = sparse->column[rank]; i < sparse->column[rank + 1]; i++) {
            const Entry *entry = &sparse->entries[i];
            for (int r = 0; r < 3; r++) {
                values[entry->node][r] -= dot(sparse->blocks[entry->link].at[r], scaled);
            }
        }
    }
    for (int rank = sparse->nodes - 1; rank >= 0; rank--) {
        const Pivot *pivot = &sparse->pivots[rank];
        double *v = values[sparse->order[rank]];
        Triple sum = {v[0], v[1], v[2]};
        for (int i = sparse->column[rank]; i < sparse->column[rank + 1]; i++) {
            const Triple *block = sparse->blocks[sparse->entries[i].link].at;
            const double *known = values[sparse->entries[i].node];
            for (int c = 0; c < 3; c++) {
                sum[c] -= block[0][c] * known[0] + block[1][c] * known[1] + block[2][c] * known[2];
            }
        }
        v[2] = sum[2] * pivot->inverse[2];
        v[1] = sum[1] * pivot->inverse[1] - pivot->l21 * v[2];
        v[0] = sum[0] * pivot->inverse[0] - pivot->l10 * v[1] - pivot->l20 * v[2];
    }
}
