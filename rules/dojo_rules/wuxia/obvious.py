"""Prompts that hold no real choice, which a person may be spared."""

from collections import Counter

from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.prompts import Ask, Prompt, RiverOption
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.snapshot import Snapshot


def obvious_choice(setup: Setup, now: Snapshot, prompt: Prompt) -> int | None:
    """The index of an option that no other betters in any way; or the end of a turn for a citizen who is being led."""
    if prompt.kind is Ask.RIVER:
        plays = [option for option in prompt.options if isinstance(option, RiverOption)]
        return next((at for at, one in enumerate(plays) if all(_as_good(one, other, prompt) for other in plays)), None)
    me = now.fighters[prompt.who]
    if prompt.kind is Ask.ACTION and not prompt.menu and me.fighter.role is Role.CITIZEN and setup.edition > 1:
        led = any(me.who in ally.wards and ally.gap(me) <= setup.numbers.guard_range for ally in now.allies(me))
        if me.moved_in == now.round or (led and setup.escort and setup.escort.ward == me.who):
            return prompt.index("end")
    return None


def _as_good(one: RiverOption, other: RiverOption, prompt: Prompt) -> bool:
    if other.empties_river < one.empties_river:
        return False
    if prompt.against is not None and prompt.check and prompt.check.purpose is not Purpose.AURA:
        same_end = (one.chance, one.damage, one.yards) == (other.chance, other.damage, other.yards)
    else:
        same_end = False
    keeps_as_much = other.empties_river or Counter(one.play.river) >= Counter(other.play.river)
    return (same_end or one.total >= other.total) and keeps_as_much
