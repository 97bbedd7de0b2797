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
from dojo_rules.unarmed.scrolls import CARRIED_SCROLLS, LOCAL_RULES

_PARTS = ("story", "brotherhoods", "rivals", "cities", "terms", "events")


@cache
def shipped() -> Content:
    parts = {part: json.loads((ASSETS / "campaign" / f"{part}.json").read_text(encoding="utf-8")) for part in _PARTS}
    kept = {scroll for brotherhood in parts["brotherhoods"] for scroll in brotherhood["scrolls"]}
    parts |= {"scrolls": [id for id in CARRIED_SCROLLS if id not in kept], "local_rules": list(LOCAL_RULES)}
    return from_plain(Content, parts, "campaign")


def new_campaign(
    brotherhood: str, difficulty: Difficulty, seed: int, rules: Collection[HouseRule] = (), as_written: bool = False
) -> Campaign:
    return Campaign.begin(shipped(), mixes.shipped(rules), brotherhood, difficulty, seed, rules, as_written)


def as_character(member: Member) -> characters.Character:
    return characters.Character(member.monk, member.epithet, member.look)


def as_member(character: characters.Character) -> Member:
    """For `Enlist`. Raises `RulesError` for a special monk (U4)."""
    return Member(character.name, character.epithet, character.monk, character.look)
