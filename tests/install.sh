#!/usr/bin/env bash
# Builds Carom from a `meson dist` archive, installs it, packages it, and runs each with the source
# gone. It builds everything again, so it is a stage of .ci/run and not part of `meson test`.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/support/tap.sh"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix="$work/pré fixe"

# The archive is made from a copy, so that it holds what is not committed yet.
prepare() (
    set -e
    mkdir "$work/copy"
    tar -C "$source_root" --exclude='./build*' --exclude=./.git -cf - . | tar -C "$work/copy" -xf -
    cd "$work/copy"
    git init -q && git add -A && git -c user.name=test -c user.email=test@localhost commit -qm copy
    meson setup build -Dtests=disabled
    meson dist -C build --no-tests --formats gztar
    tar -C "$work" -xf build/meson-dist/carom-*.tar.gz
    cd "$work"/carom-*/
    mv "$(scripts/deb -Doptimization=0)" "$work/carom.deb"
    meson configure build-deb --prefix="$prefix" --bindir=opt/games --datadir=data
    meson install -C build-deb
    rm -rf "$work/copy" "$work"/carom-*/
)
prepare >"$work/log" 2>&1
prepared=$?
((prepared == 0)) || { cat "$work/log" >&2 && exit 1; }

runs_every_kind() {
    local kind
    diff <("$1" list | sort) <(cd "$source_root/scenes" && printf '%s\n' */*.json | sed 's/\.json$//' | sort)
    for kind in "$source_root"/scenes/*/; do
        kind=$(basename "$kind")
        "$1" run "$kind" --ticks 30 --screenshot frame.png --size 320x240 >report
        expect_json report ".scene == \"$kind\" and .tick == 30"
        [[ $(png_size frame.png) == 320x240 ]]
    done
}

test_the_installed_game_runs_every_kind() {
    runs_every_kind "$prefix/opt/games/carom"
    diff -r -x desktop -x windows -x meson.build "$source_root/assets" "$prefix/data/carom/assets"
}

test_it_runs_through_a_link_from_a_prefix_that_has_moved() {
    mv "$prefix" moved
    trap 'mv moved "$prefix"' EXIT
    ln -s moved/opt/games/carom link
    runs_every_kind ./link
}

test_the_desktop_entry_starts_the_installed_game() {
    desktop-file-validate "$prefix/data/applications/carom.desktop"
    expect_in "$prefix/data/applications/carom.desktop" "Exec=\"$prefix/opt/games/carom\" %f"
    [[ -s $prefix/data/icons/hicolor/scalable/apps/carom.svg ]]
}

type_of() {
    gio info -a standard::content-type "$1" | sed -n 's/.*content-type: //p'
}

test_the_desktop_knows_scenes_and_replays_from_other_files() {
    mkdir home
    cp -r "$prefix/data/mime" home
    update-mime-database home/mime
    local file
    for file in "$prefix"/data/carom/scenes/*/classic.json "$source_root/tests/version-1/run.replay"; do
        [[ $(type_of "$file") == application/x-carom-* ]]
        expect_in "$prefix/data/applications/carom.desktop" "$(type_of "$file");"
    done
    echo '{"scene": 0, "name": "a model"}' >other.json
    [[ $(type_of other.json) == application/json ]]
}

test_the_package_describes_itself_to_the_desktop() {
    dpkg-deb -x "$work/carom.deb" root
    appstreamcli validate-tree --no-net root
    [[ -s root/usr/share/metainfo/org.carom.carom.metainfo.xml && -s root/usr/share/mime/packages/carom.xml ]]
}

test_the_package_runs_and_names_what_it_needs() {
    dpkg-deb -x "$work/carom.deb" root
    runs_every_kind root/usr/bin/carom
    [[ -s root/usr/share/man/man6/carom.6.gz && -s root/usr/share/bash-completion/completions/carom ]]
    dpkg-deb -f "$work/carom.deb" Depends >depends
    local library
    for library in $(readelf -d root/usr/bin/carom | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p'); do
        expect_in depends "$(dpkg -S "*/$(gcc -print-multiarch)/$library" | cut -d: -f1)"
    done
    expect_in depends fonts-inter
}

run_tests
