#!/usr/bin/env bash
# The Windows zip, unpacked and run under Wine, against the Linux build that CAROM names.
# Usage: tests/windows.sh ZIP [SCREENSHOT.png], with DISPLAY set.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/support/window.sh"
zip=$(realpath "$1")
picture=$(realpath -m "${2:-/dev/null}")

# Without mscoree and mshtml, Wine does not offer to download Mono and Gecko.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k; wineserver -w; rm -rf "$WINEPREFIX"' EXIT
wineserver -p
wine wineboot --init >/dev/null 2>&1
unpacked="$WINEPREFIX/drive_c/Игры 遊び"
unzip -q "$zip" -d "$unpacked"
exe=$unpacked/Carom/carom.exe
user=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/carom

windows() {
    wine "$exe" "$@"
}

# From drive C, where the program cannot fall back on the source that it was built from.
enter_drive_c() {
    cd "$(mktemp -d -p "$WINEPREFIX/drive_c")" || return
}

test_the_zip_has_a_window_program_a_console_one_and_the_notices() {
    diff -r -x desktop -x windows -x meson.build "$source_root/assets" "$unpacked/Carom/assets"
    x86_64-w64-mingw32-objdump -p "$exe" >headers
    expect_in headers '(Windows GUI)'
    expect_in headers 'Entry: ID: 0x00000e' # an icon
    [[ $(sed -n '/DLL Name: \(lib\|SDL\|zlib\)/p' headers) == '' ]]
    x86_64-w64-mingw32-objdump -p "${exe%.exe}.com" >com
    expect_in com '(Windows CUI)'
    for name in libsdl2{,-ttf,-image} freetype harfbuzz jansson expat zlib mingw-w64 \
        fonts-{inter,jetbrains-mono,dejavu-core}; do
        grep -qi copyright "$unpacked/Carom/licences/$name.txt"
    done
    enter_drive_c
    cmp <(windows list) <(carom list)
}

# A replay holds the hashes that Linux reached, so one start of Wine checks every scene.
test_shipped_scenes_give_the_same_hashes_as_on_linux() {
    local scene count=0
    for scene in "$source_root"/scenes/*/*.json; do
        local played=()
        [[ ! -f ${scene%.json}.input ]] || played=(--input "${scene%.json}.input")
        carom run "$scene" --ticks 200 "${played[@]}" --record "$((++count)).replay" >/dev/null
    done
    expect_status 0 windows verify '*.replay'
    (($(grep -c ': ok$' out) == count && count > 0))
}

test_release_1_replays_verify() {
    cp "$source_root"/tests/version-1/replays/*.replay .
    expect_status 0 windows verify ./*.replay
    (($(grep -c ': ok$' out) == $(find . -name '*.replay' | wc -l)))
}

test_each_kind_writes_the_same_bytes_as_on_linux() {
    enter_drive_c
    local kind extension
    for kind in $(carom list | cut -d/ -f1 | uniq); do
        carom run "$kind" --ticks 60 --save a.json --trace a.csv --record a.replay >a.txt
        windows run "$kind" --ticks 60 --save b.json --trace b.csv --record b.replay >b.txt
        for extension in txt json csv replay; do
            cmp "a.$extension" "b.$extension"
        done
    done
}

test_a_picture_is_a_whole_png() {
    enter_drive_c
    windows run slopes --ticks 1 --size 320x200 --screenshot shot.png >/dev/null
    [[ $(png_size shot.png) == 320x200 ]]
    pngtopnm shot.png >/dev/null
}

test_statuses_and_streams_work_from_a_prompt() {
    enter_drive_c
    expect_status 2 windows --nonsense
    expect_in err 'carom --help'
    expect_status 1 windows check нет.json
    expect_in err 'нет.json: cannot be opened: No such file'
    [[ $(tr -cd '\r' <err) == '' ]]
    printf '0 aim 45\r\n# \032\r\n0 fire\r\n' >script
    cmp <(windows run laser --input - --trace NUL <script) <(carom run laser --input script)
    cp -r "$unpacked/Carom/"{carom.com,assets,scenes} .
    expect_status 0 wine cmd /c 'carom run orbit --ticks 7 >report.json'
    expect_json report.json '.tick == 7'
    expect_status 2 wine cmd /c carom --nonsense
    expect_status 2 wine cmd /c 'carom run orbit --trace both >both'
}

test_files_as_notepad_saves_them_are_read() {
    echo '{"scene": "orbit", "title": "Café €"}' >plain.json
    for encoding in UTF-16LE UTF-16BE WINDOWS-1252; do
        sed 's/$/\r/' plain.json | iconv -f UTF-8 -t "$encoding" >saved.json
        windows run saved.json --ticks 0 --save copy.json >/dev/null
        expect_json copy.json '.title == "Café €"'
    done
}

test_a_save_replaces_a_file_in_any_script_at_any_depth() {
    enter_drive_c
    local folder
    folder=папка/$(printf 'x%.0s' {1..150})/$(printf 'y%.0s' {1..150})
    mkdir -p "$folder"
    echo stale >"$folder/.carom-1-0.tmp"
    echo mine >"$folder/.carom-notes.tmp"
    echo '{"scene": "orbit"}' >"$folder/球 🎱.json"
    windows run "${folder//\//\\}\\球 🎱.json" --set speed=12 --save "$folder/球 🎱.json" >/dev/null
    expect_json "$folder/球 🎱.json" '.speed == 12'
    [[ $(find "$folder" -name '.carom-*' -printf %f) == .carom-notes.tmp ]]
}

test_a_save_that_cannot_be_made_says_so_and_harms_nothing() {
    enter_drive_c
    echo old >kept.json
    chmod a-w kept.json
    for name in kept.json 'Level 1: ramp.json' nul.json no/such.json; do
        expect_status 1 windows run orbit --save "$name"
        expect_in err "$name"
    done
    [[ $(cat kept.json) == old && $(find . -type f | wc -l) == 3 ]]
}

test_no_output_goes_over_an_input_or_another_output() {
    enter_drive_c
    echo '{"scene": "orbit"}' >Сцена.json
    ln Сцена.json linked
    for name in сЦЕНА.JSON linked "C:\\${PWD##*/}\\.\\Сцена.json"; do
        expect_status 2 windows run Сцена.json --trace "$name"
    done
    expect_status 2 windows run orbit --trace новый --record НОВЫЙ
    expect_status 2 windows run orbit --trace out
    expect_status 2 windows run - --trace linked <Сцена.json
    [[ $(cat Сцена.json) == '{"scene": "orbit"}' && ! -e новый ]]
}

start_game() {
    CAROM=wine open_window "$exe" "$@"
}

has_file() {
    compgen -G "$user/$1" >/dev/null
}

test_the_window_plays_and_keeps_its_files_in_appdata() {
    enter_drive_c
    start_game slopes/galton
    title_has 'Carom - slopes'
    xdotool key F5
    wait_for has_file 'replays/*.replay'
    wait_for window_is_drawn
    pnmtopng window.ppm >"$picture"
    close_window
    carom verify "$user"/replays/*.replay >/dev/null
}

window_is_drawn() {
    xwd -silent -id "$window" | xwdtopnm >window.ppm 2>/dev/null &&
        (($(ppmhist -noheader window.ppm | wc -l) > 200))
}

test_unsaved_work_is_offered_only_once_its_game_has_died() {
    enter_drive_c
    echo '{"scene": "slopes", "walls": [0, 0, 8, 5]}' >комната.json
    start_game комната.json
    xdotool key Tab F12 # a screenshot shows that the editor is up
    wait_for has_file 'screenshots/*.png'
    sleep 0.3
    xdotool key b
    point_at 500 300
    xdotool click 1
    wait_for has_file 'autosave/*.json'
    local first=$game
    xdotool windowunmap --sync "$window"

    start_game orbit
    xdotool key 1 # which a question would swallow
    wait_for title_has 'Carom - laser - '
    close_window
    kill -9 "$first"
    wait "$first" 2>/dev/null || true

    start_game orbit
    xdotool key Return ctrl+s
    wait_for grep -q '"pos"' комната.json
    close_window
}

run_tests
