"""The shipped campaign, and its monks as the characters that the stage draws."""

import json
from collections.abc import Collection
from functools import cache

from dojo_fights.data import characters, mixes
from dojo_fights.system.paths import ASSETS
from dojo_rules import HouseRule
from dojo_rules.campaign import Campaign, Content, Member
from dojo_rules.plain import from_plain
from dojo_rules.unarmed.ai import Difficulty

_PARTS = ("story", "brotherhoods", "rivals", "cities", "terms")


@cache
def shipped() -> Content:
    parts = {part: json.loads((ASSETS / "campaign" / f"{part}.json").read_text(encoding="utf-8")) for part in _PARTS}
    return from_plain(Content, parts, "campaign")


def new_campaign(brotherhood: str, difficulty: Difficulty, seed: int, rules: Collection[HouseRule] = ()) -> Campaign:
    return Campaign.begin(shipped(), mixes.shipped(rules), brotherhood, difficulty, seed, rules)


def as_character(member: Member) -> characters.Character:
    return characters.Character(member.monk, member.epithet, member.look)


def as_member(character: characters.Character) -> Member:
    """For `Enlist`. Raises `RulesError` for a special monk (U4)."""
    return Member(character.name, character.epithet, character.monk, character.look)
