#!/usr/bin/env bash
# `carom schema`, read by a real validator, against the loader.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

test_the_schema_and_the_loader_agree() {
    carom schema >schema.json
    # Debian's packages are for its own Python, whichever comes first on the path.
    PATH=/usr/bin:$PATH python3 "$source_root/tests/formats/schema.py" "$CAROM" \
        "$source_root"/{scenes/*/classic,tests/version-1/saved/*}.json
}

run_tests
