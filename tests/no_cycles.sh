#!/usr/bin/env bash
# No files in app/, in a kind's folder or in one of parts/ depend on each other in a circle. A
# source file and its header are one unit, which depends on what it includes and on whatever
# defines a symbol that it uses.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

# Usage: dependencies SOURCES FOLDER OBJECTS. Prints each `UNIT DEPENDENCY` within the folder.
dependencies() {
    local file object
    (cd "$1" && grep -rE --include='*.[ch]' "^\s*#\s*include\s*\"$2/" -- "$2") |
        sed -E 's/\.[ch]:.*"(.*)\.h".*/ \1/'
    while read -r file; do
        object=$(find "$3" -name "${file//\//_}.o" -o -name "src_${file//\//_}.o" | head -n 1)
        [[ -n $object ]] || fail "$file has not been compiled" || return
        nm -gP "$object" | sed "s|^|${file%.c} |"
    done < <(cd "$1" && find "$2" -name '*.c') |
        awk '$3 == "U" { used[$1 " " $2] } $3 != "U" { home[$2] = $1 }
            END { for (use in used) { split(use, u); if (u[2] in home) print u[1], home[u[2]] } }'
}

# tsort names the units of each circle.
has_no_cycle() {
    dependencies "$@" >edges && [[ -s edges ]] && tsort edges >/dev/null
}

test_the_source_has_no_cycle() {
    local folder build
    build=$(dirname "$CAROM")
    mkdir objects
    ln -s "$build"/src/libcarom-{core,window}.a.p/*.o "$build"/carom.p/*.o objects
    for folder in $(cd "$source_root/src" && find app {parts,scenes}/* -maxdepth 0 -type d); do
        has_no_cycle "$source_root/src" "$folder" objects
    done
}

compile_sample() {
    local unit
    for unit in a b; do
        cc -c -Isrc "src/app/$unit.c" -o "app_$unit.c.o"
    done
}

test_a_cycle_is_caught_in_includes_or_behind_a_shared_header() {
    mkdir -p src/app
    echo 'int a(void), b(void);' >src/app/shared.h
    touch src/app/{a,b}.h
    printf '#include "app/%s.h"\n' shared b | cat - <(echo 'int a(void) { return b(); }') >src/app/a.c
    printf '#include "app/shared.h"\nint b(void) { return 0; }\n' >src/app/b.c
    compile_sample
    has_no_cycle src app .
    echo '#include "app/a.h"' >src/app/b.h
    expect_status 1 has_no_cycle src app .
    : >src/app/b.h
    sed -i 's/return 0/return a()/' src/app/b.c
    compile_sample
    expect_status 1 has_no_cycle src app .
    expect_in err app/b
}

run_tests
