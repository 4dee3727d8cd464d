#include "physics/body/sparse.h"

#include "base/scalar.h"

#include <string.h>

enum {
    NO_LINK = -1,
    FILL = 12, // the most links in a factor, for each in the matrix
    SPARE_LINKS = 16384,
    UPDATES_A_LINK = 16
};

typedef double Duo __attribute__((vector_size(16), aligned(8)));

// Always read and written in these two parts: a load that spans two recent stores has to wait.
typedef struct Column {
    Duo xy;
    double z;
} Column;

// Of a diagonal block, only the lower triangle is kept up.
typedef struct Block {
    Column columns[3];
} Block;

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

static inline Column column_of(const Triple v) {
    return (Column){{v[0], v[1]}, v[2]};
}

static inline Column scaled(Column column, double by) {
    return (Column){column.xy * by, column.z * by};
}

static inline Column plus(Column a, Column b) {
    return (Column){a.xy + b.xy, a.z + b.z};
}

static inline Column minus(Column a, Column b) {
    return (Column){a.xy - b.xy, a.z - b.z};
}

static inline double dot(Column column, const Triple v) {
    return column.xy[0] * v[0] + column.xy[1] * v[1] + column.z * v[2];
}

static inline Column times(const Column block[3], double x, double y, double z) {
    return plus(plus(scaled(block[0], x), scaled(block[1], y)), scaled(block[2], z));
}

void sparse_clear(Sparse *sparse, const Triple *diagonal) {
    memset(sparse->blocks, 0, (size_t)sparse->link_count * sizeof(Block));
    for (int i = 0; i < sparse->nodes; i++) {
        Column *own = sparse->diagonal[i].columns;
        own[0] = (Column){{diagonal[i][0], 0}, 0};
        own[1] = (Column){{0, diagonal[i][1]}, 0};
        own[2].z = diagonal[i][2];
    }
}

void sparse_stiffen(Sparse *sparse, int node, const Triple j, double weight) {
    Column *own = sparse->diagonal[node].columns, weighted = scaled(column_of(j), weight);
    own[0] = plus(own[0], scaled(weighted, j[0]));
    own[1] = plus(own[1], scaled(weighted, j[1]));
    own[2].z += weighted.z * j[2];
}

void sparse_couple(Sparse *sparse, int link, int a, int b, const Triple ja, const Triple jb,
                   double weight) {
    bool a_later = sparse->rank[a] > sparse->rank[b];
    Column down = column_of(a_later ? ja : jb), *block = sparse->blocks[link].columns;
    Column across = scaled(column_of(a_later ? jb : ja), weight);
    block[0] = plus(block[0], scaled(down, across.xy[0]));
    block[1] = plus(block[1], scaled(down, across.xy[1]));
    block[2] = plus(block[2], scaled(down, across.z));
}

static Pivot factor_block(const Column m[3], const Triple floors) {
    Pivot pivot;
    pivot.inverse[0] = 1 / scalar_max(m[0].xy[0], floors[0]);
    pivot.l10 = m[0].xy[1] * pivot.inverse[0];
    pivot.l20 = m[0].z * pivot.inverse[0];
    pivot.inverse[1] = 1 / scalar_max(m[1].xy[1] - pivot.l10 * m[0].xy[1], floors[1]);
    double rest = m[1].z - pivot.l20 * m[0].xy[1];
    pivot.l21 = rest * pivot.inverse[1];
    pivot.inverse[2] = 1 / scalar_max(m[2].z - pivot.l20 * m[0].z - pivot.l21 * rest, floors[2]);
    return pivot;
}

// Takes `left` times the transpose of `right` from `target`.
static inline void subtract_product(Column target[3], const Column left[3], const Column right[3]) {
    Column x = times(left, right[0].xy[0], right[1].xy[0], right[2].xy[0]);
    Column y = times(left, right[0].xy[1], right[1].xy[1], right[2].xy[1]);
    Column z = times(left, right[0].z, right[1].z, right[2].z);
    target[0] = minus(target[0], x);
    target[1] = minus(target[1], y);
    target[2] = minus(target[2], z);
}

void sparse_factor(Sparse *sparse, const Triple *floors) {
    const int32_t *update = sparse->updates;
    for (int rank = 0; rank < sparse->nodes; rank++) {
        int node = sparse->order[rank];
        Pivot pivot = factor_block(sparse->diagonal[node].columns, floors[node]);
        sparse->pivots[rank] = pivot;
        const Entry *first = &sparse->entries[sparse->column[rank]];
        for (const Entry *i = first; i < &sparse->entries[sparse->column[rank + 1]]; i++) {
            Column *own = sparse->blocks[i->link].columns;
            own[1] = minus(own[1], scaled(own[0], pivot.l10));
            own[2] = minus(own[2], plus(scaled(own[0], pivot.l20), scaled(own[1], pivot.l21)));
            const Column divided[] = {scaled(own[0], pivot.inverse[0]),
                                      scaled(own[1], pivot.inverse[1]),
                                      scaled(own[2], pivot.inverse[2])};
            subtract_product(sparse->diagonal[i->node].columns, divided, own);
            for (const Entry *k = first; k < i; k++) {
                subtract_product(sparse->blocks[*update++].columns, divided,
                                 sparse->blocks[k->link].columns);
            }
        }
    }
}

void sparse_solve(const Sparse *sparse, Triple *values) {
    for (int rank = 0; rank < sparse->nodes; rank++) {
        const Pivot *pivot = &sparse->pivots[rank];
        double *v = values[sparse->order[rank]];
        v[1] -= pivot->l10 * v[0];
        v[2] -= pivot->l20 * v[0] + pivot->l21 * v[1];
        double x = v[0] * pivot->inverse[0], y = v[1] * pivot->inverse[1];
        double z = v[2] * pivot->inverse[2];
        for (int i = sparse->column[rank]; i < sparse->column[rank + 1]; i++) {
            const Entry *entry = &sparse->entries[i];
            Column known = times(sparse->blocks[entry->link].columns, x, y, z);
            double *later = values[entry->node];
            later[0] -= known.xy[0];
            later[1] -= known.xy[1];
            later[2] -= known.z;
        }
    }
    for (int rank = sparse->nodes - 1; rank >= 0; rank--) {
        const Pivot *pivot = &sparse->pivots[rank];
        double *v = values[sparse->order[rank]];
        Triple sum = {v[0], v[1], v[2]};
        for (int i = sparse->column[rank]; i < sparse->column[rank + 1]; i++) {
            const Column *block = sparse->blocks[sparse->entries[i].link].columns;
            for (int c = 0; c < 3; c++) {
                sum[c] -= dot(block[c], values[sparse->entries[i].node]);
            }
        }
        v[2] = sum[2] * pivot->inverse[2];
        v[1] = sum[1] * pivot->inverse[1] - pivot->l21 * v[2];
        v[0] = sum[0] * pivot->inverse[0] - pivot->l10 * v[1] - pivot->l20 * v[2];
    }
}
