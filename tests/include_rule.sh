#!/usr/bin/env bash
# Which folder of src/ may include which: the table in docs/architecture.md.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

below_sim='base|physics|draw|sim'
declare -A allowed=(
    [base]='base'
    [system]='base|system'
    [physics]='base|physics'
    [draw]='base|draw'
    [sim]=$below_sim
    [parts]="$below_sim|parts"
    [scenes]="$below_sim|parts|scenes"
    [formats]="$below_sim|system|formats"
    [ui]="$below_sim|ui"
    [platform]='base|system|draw|platform'
    [app]='[a-z]+'
)

# Prints each include under the folder $1 that breaks the rule.
violations() {
    local file header folder own
    while IFS=' ' read -r file header; do
        folder=${file%%/*}
        own=$(dirname "$file")
        if [[ $header == \<* ]]; then
            [[ $header != *SDL* && $header != *fontconfig* || $folder == platform ]] && continue
        elif [[ $header == \"system/workers.h && $folder != base ]]; then
            continue
        elif [[ $header =~ ^\"(${allowed[$folder]:-none})/ && $header != *..* ]]; then
            [[ $own != scenes/* || $header != \"scenes/* || $header == \"$own/* ]] && continue
        fi
        echo "$file includes $header"
    done < <(cd "$1" && grep -rE --include='*.[ch]' '^\s*#\s*include' -- * |
        sed -E 's/:\s*#\s*include\s*([<"][^>"]*).*/ \1/')
}

test_the_source_keeps_the_rule() {
    violations "$source_root/src" >found
    [[ ! -s found ]] || fail "$(cat found)"
}

# Prints each use of the operating system, outside system/, under the folder $1.
system_calls() {
    local standard='assert|ctype|errno|float|inttypes|limits|locale|math|setjmp|std[a-z]+|string'
    local libraries='SDL[a-zA-Z_]*|X11/.*|fontconfig/.*|expat|gif_lib|jansson|zlib|emscripten|wasm_simd128|[a-z]+intrin'
    local calls='f(d|re)?open|fileno|popen|remove|rename|realpath|mk[sd]temp|tmpfile|system|SDL_Get(Base|Pref)Path'
    cd "$1" && grep -rnE --include='*.[ch]' --exclude-dir=system \
        "^\s*#\s*include\s*<|(^|[^a-zA-Z_.>])($calls)\(" . | grep -vE "<($standard|$libraries)\.h>"
}

test_only_the_system_module_calls_the_operating_system() {
    (system_calls "$source_root/src" || true) >found
    [[ ! -s found ]] || fail "$(cat found)"
}

test_a_stray_system_call_is_caught() {
    mkdir -p src/{app,system}
    echo '#include <unistd.h>' | tee src/app/header.c >src/system/fine.c
    echo 'FILE *file = fopen(path, "rb");' >src/app/call.c
    printf '#include <stdio.h>\nlist_remove(list);\n' >src/app/fine.c
    [[ $(system_calls src | cut -d: -f1 | sort | xargs) == './app/call.c ./app/header.c' ]]
}

test_each_kind_of_breach_is_caught() {
    mkdir -p src/{physics,scenes/orbit,ui,stray}
    echo '#include "draw/list.h"' >src/physics/upward.c
    echo '#include "base/../sim/sim.h"' >src/physics/roundabout.c
    echo '#include "scenes/laser/laser.h"' >src/scenes/orbit/sideways.c
    echo '#include "scenes/orbit/orbit.h"' >src/scenes/orbit/fine.c
    echo '# include <SDL.h>' >src/ui/sdl.c
    echo '#include "base/vec2.h"' >src/stray/unknown.c
    [[ $(violations src | cut -d' ' -f1 | sort | xargs) == "physics/roundabout.c physics/upward.c \
scenes/orbit/sideways.c stray/unknown.c ui/sdl.c" ]]
}

run_tests
