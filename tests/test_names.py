"""One name means one class, so that a search for it finds the right one."""

import ast
from collections import defaultdict
from pathlib import Path

import dojo_fights
import dojo_rules


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for package in (dojo_rules, dojo_fights):
        folder = Path(package.__file__).parent
        for path in folder.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.ClassDef):
                    places[node.name].append(f"{path.relative_to(folder.parent)}:{node.lineno}")
    assert {"Monk", "App"} <= places.keys()
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
