# shellcheck shell=bash
# For tests written in shell. Every function named test_* is run in an empty folder of its own, with
# a home of its own, and fails at its first failing command. CAROM names the program.

source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CAROM=$(realpath -m "${CAROM:-$source_root/build/carom}")

carom() {
    "$CAROM" "$@"
}

fail() {
    echo "$*" >&2
    return 1
}

# Usage: expect_status STATUS COMMAND... Its output is left in the files `out` and `err`.
expect_status() {
    local expected=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    ((status == expected)) || fail "$* ended with $status, not $expected: $(cat err)"
}

expect_in() {
    grep -qF -- "$2" "$1" || fail "\"$2\" is not in $1: $(head -c 600 "$1")"
}

# Usage: expect_json FILE JQ_CONDITION
expect_json() {
    jq -e "$2" "$1" >/dev/null || fail "not true of $1: $2: $(head -c 600 "$1")"
}

# The width and height in a PNG's header, as WxH.
png_size() {
    od -An -tu4 --endian=big -j16 -N8 "$1" | awk '{print $1 "x" $2}'
}

run_tests() {
    local tests name number=0 scratch status
    mapfile -t tests < <(compgen -A function test_)
    echo "1..${#tests[@]}"
    scratch=$(mktemp -d)
    for name in "${tests[@]}"; do
        mkdir "$scratch/$name"
        # Not part of a condition, where bash would ignore `set -e`.
        (
            set -Eeuo pipefail
            trap 'echo "$name failed at line $LINENO: $BASH_COMMAND" >&2' ERR
            cd "$scratch/$name"
            export XDG_DATA_HOME=$PWD/home
            "$name"
        ) >&2
        status=$?
        ((status == 0)) || printf 'not '
        echo "ok $((++number)) - $name"
    done
    rm -rf "$scratch"
}
