from dataclasses import dataclass

from dojo_rules import HouseRule


@dataclass
class Settings:
    rules: frozenset[HouseRule] = frozenset()

    def toggle_rule(self, rule: HouseRule) -> None:
        self.rules ^= {rule}
