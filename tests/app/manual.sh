#!/usr/bin/env bash
# The manual against the program.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

mapfile -t pages < <(find "$source_root/README.md" "$source_root/docs" -name '*.md')

test_the_generated_pages_are_current() {
    carom reference | cmp - "$source_root/docs/reference.md" || fail 'run scripts/docs reference'
    carom schema | cmp - "$source_root/docs/scene.schema.json" || fail 'run scripts/docs reference'
}

test_every_link_leads_to_a_file() {
    local page link
    for page in "${pages[@]}"; do
        for link in $(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page" || true); do
            [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
        done
    done
}

test_every_whole_scene_in_the_manual_loads() {
    awk '/^```json/ {name = "example-" ++count ".json"; next} /^```/ {name = ""} name {print >name}' "${pages[@]}"
    local examples
    mapfile -t examples < <(grep -l '"scene"' example-*.json | xargs grep -L '"tick"')
    carom check "${examples[@]}"
}

test_the_tutorial_quotes_its_files_and_their_output() {
    local page=$source_root/docs/tutorial.md line output count=0
    cp "$source_root"/docs/tutorial/* .
    while IFS= read -r line; do
        cat ./*.json ./*.input | grep -xF -- "$line" >/dev/null || fail "no file has: $line"
    done < <(awk '/^```/ {quoting = /json|input/; next} quoting' "$page")
    while read -r line && read -r output; do
        [[ $(eval "${line#$ }") == "$output" ]] || fail "$line does not print $output"
        ((++count))
    done < <(awk '/^```/ {quoting = /console/; next} quoting' "$page")
    ((count == 3))
}

test_every_option_is_in_the_manual() {
    local option
    for option in $(carom --help | grep -oP '^[* ] \K--[a-z]+'); do
        expect_in "$source_root/docs/headless.md" "\`$option"
        expect_in "$source_root/docs/carom.6" "${option//-/\\-}"
    done
}

# Prints what bash offers for the last of these words.
completions() {
    COMP_WORDS=(carom "$@") COMP_CWORD=$#
    _carom "$CAROM" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
}

test_bash_completes_commands_options_scenes_and_files() {
    # shellcheck source=assets/desktop/carom.bash
    source "$source_root/assets/desktop/carom.bash"
    touch 'my run.replay'
    [[ $(completions ver) == verify ]]
    [[ $(completions run slopes/gal) == slopes/galton ]]
    [[ $(completions run slopes --se) == '--seed --set --seek' ]]
    [[ $(completions slopes --se) == '--seed --set' ]]
    [[ $(completions sweep slopes --s) == '--seed --set' ]]
    [[ $(completions sweep slopes --v) == --vary && -z $(completions run slopes --v) ]]
    [[ $(completions verify '') == 'my run.replay' ]]
    [[ -z $(completions run slopes --ticks '') ]]
}

run_tests
