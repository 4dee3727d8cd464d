"""Gives every key good and bad values, and compares schema.json's verdict with the loader's.

Usage: schema.py CAROM GOOD_SCENE...
"""
import json
import re
import subprocess
import sys
from pathlib import Path

from jsonschema import Draft7Validator

# The loader's refusals of one value's type or range. A schema cannot compare values, so it passes
# what else the loader refuses: a box inside out, a vector's length and a kind's own rules.
ONE_VALUE = re.compile(
    r"expected .*(but found|colour)|outside the limits|m from the origin|not a whole number"
    r"|is not one of|unknown key|format version|(\[0, \S+|, 0\]) is past"
)
ANY = [None, True, 1, "word", [], {}, {"no_such_key": 1}]
LISTS = [[1] * n for n in range(1, 6)] + [
    [0, 0, 1, 1], [0, 0, 1e9, 1], [0, 0, -1, 1], [0, 0, 1, 10001], [1e9, 0], [0, -1e5],
    [-100001, 0], [10000, 0], [10001, 0], [1, "2"], [1, 2, 256], [1, 2, 0.5], [-1, 2, 3],
]
COLOURS = ["orange", "gray", "mauve", "#abc", "#A1b2C3", "#a1b2c3d4", "#abcd", "#ggg", "abc", ""]


def values_for(node):
    """Yields values to try for this part of the schema, and for every part inside it."""
    yield from ANY
    if "properties" in node:
        for key, inner in node["properties"].items():
            if is_new(key, inner):
                yield from ({key: value} for value in values_for(inner))
    elif isinstance(node.get("items"), dict) and node["items"].get("type") != "number":
        yield from ([value] for value in values_for(node["items"]))
    elif node.get("type") in ("number", "integer"):
        yield from (0.5, -1e18, 1e18)
        for limit in (node.get("minimum", 0), node.get("maximum", 0)):
            yield from (limit - 1, limit, limit + 1)
    elif "enum" in node:
        yield from node["enum"]
    elif node.get("type") not in ("boolean", "string"):
        yield from LISTS + COLOURS


seen = set()


def is_new(key, node):
    row = key + json.dumps(node)
    new = key != "scene" and row not in seen
    seen.add(row)
    return new


def main(carom, *good_scenes):
    schema = json.loads(Path("schema.json").read_text())
    Draft7Validator.check_schema(schema)
    for path in good_scenes:
        Draft7Validator(schema).validate(json.loads(Path(path).read_text()))

    cases = {}
    for kind in schema["oneOf"]:
        validator = Draft7Validator(kind)
        for value in values_for(kind):
            if isinstance(value, dict):
                scene = {"scene": kind["properties"]["scene"]["const"], **value}
                name = f"{len(cases)}.json"
                Path(name).write_text(json.dumps(scene))
                cases[name] = (scene, validator.is_valid(scene))

    check = subprocess.run([carom, "check", *cases], capture_output=True, text=True, check=False)
    said = dict(line.split(":", 1) for line in (check.stdout + check.stderr).splitlines())
    wrong = [
        f"the schema {'takes' if valid else 'refuses'} {json.dumps(scene)}; the loader:{said[name]}"
        for name, (scene, valid) in cases.items()
        if valid == bool(ONE_VALUE.search(said[name]))
    ]
    loaded = sum(verdict == " ok" for verdict in said.values())
    print(f"{len(cases)} scenes, of which {loaded} load; {len(wrong)} disagreements")
    print(*wrong[:20], sep="\n")
    return bool(wrong) or loaded == 0


sys.exit(main(*sys.argv[1:]))
