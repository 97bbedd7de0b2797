"""The shipped unexploitable mixes, one for each combination of house rules.

`python -m dojo_fights.data.mixes` solves them again and rewrites the file. That needs the `solver` extra.
"""

import json
from collections.abc import Collection
from functools import cache
from itertools import combinations

from dojo_fights.system.paths import ASSETS
from dojo_fights.system.storage.files import write_atomically
from dojo_rules import HouseRule, parse_monk
from dojo_rules.unarmed.building import Mix
from dojo_rules.unarmed.matchup import without_chi

_FILE = ASSETS / "mixes.json"


def shipped(rules: Collection[HouseRule] = ()) -> Mix:
    """Nameless builds with their weights, heaviest first. Plain `guard` stands in for `chi`."""
    return _load(_key(rules))


def _key(rules: Collection[HouseRule]) -> str:
    return "+".join(sorted(without_chi(rules))) or "plain"


@cache
def _load(key: str) -> Mix:
    weights = json.loads(_FILE.read_text(encoding="utf-8"))[key]
    return tuple((parse_monk(code), weight) for code, weight in weights.items())


def _rewrite() -> None:
    from dojo_rules.unarmed.solver import solve

    rule_sets = [
        rules
        for count in range(len(HouseRule) + 1)
        for rules in combinations(HouseRule, count)
        if HouseRule.CHI not in rules
    ]
    mixes = {_key(rules): {str(monk): weight for monk, weight in solve(rules)} for rules in rule_sets}
    write_atomically(_FILE, f"{json.dumps(mixes, indent=2)}\n".encode())


if __name__ == "__main__":
    _rewrite()
