"""`dojo odds`: the exact chances between two monks."""

import argparse
from collections.abc import Iterator

from dojo_fights.cli import options, output
from dojo_fights.data import wording
from dojo_rules import Bout, Check, FirstStrikerDecided, ForcedDice, Limb, Matchup, Side, Strike
from dojo_rules.unarmed.chi import art_keys


def register(commands: options.Commands) -> None:
    options.add_matchup(options.add_command(commands, "odds", "exact chances between two monks", run))


def run(args: argparse.Namespace) -> None:
    matchup = options.matchup(args)
    if args.json:
        sides = {side.value: _side_json(matchup, side) for side in Side}
        output.print_json({"first": matchup.first or "roll", **sides})
        return
    names = output.names(matchup)
    output.print_matchup(matchup)
    output.say(_who_is_first(matchup, names))
    if matchup.guarded:
        output.say("A guarded limb is parried. An unguarded one keeps the best of three dice to hit and to wound:")
    output.print_table(("Strike", "Hit", "Wound", "Foe evades", "K.O."), _rows(matchup, names))
    for side in Side if matchup.has_chi else ():
        output.say(f"{names[side]}'s art, for 2 chi, is {matchup.art(side).name}. {matchup.art(side).does}")
    for side, share in zip(Side, wording.shares(matchup.win_chance(Side.A)), strict=True):
        chance = output.win_chance(matchup.win_chance(side), matchup.rules)
        output.say(f"{names[side]} wins {share} ({chance}): {_strategy(matchup, side)}.")


def _strategy(matchup: Matchup, side: Side) -> str:
    if not matchup.guarded:
        return wording.reasoning(matchup, side)
    fist, kick = wording.shares(matchup.strike_share(side, Limb.FIST), 0)
    high, low = wording.shares(matchup.guard_share(side, Limb.FIST), 0)
    return f"{'at 1 chi each, ' * matchup.has_chi}strikes fist {fist}, kick {kick}; guards fist {high}, kick {low}"


def _side_json(matchup: Matchup, side: Side) -> dict[str, object]:
    return {
        **{limb: _strike_json(matchup.strike(side, limb)) for limb in Limb},
        **({"art": _art_json(matchup, side)} if matchup.has_chi else {}),
        "best": matchup.best_limb(side),
        "win": output.win_chance(matchup.win_chance(side), matchup.rules),
    }


def _art_json(matchup: Matchup, side: Side) -> dict[str, object]:
    art = matchup.art(side)
    ways = {key: matchup.art_blows(side, limb) for key, limb in art_keys(art).items()}
    blows = {key: [{"limb": blow.limb, **_strike_json(blow)} for blow in each] for key, each in ways.items()}
    return {"id": art.id, "name": art.name, "blows": blows}


def _strike_json(strike: Strike) -> dict[str, object]:
    targets = {"hit": strike.hit.target, "wound": strike.wound.target, "evade": strike.evade.target}
    return {**targets, "ko": output.exact(strike.ko)}


def _who_is_first(matchup: Matchup, names: dict[Side, str]) -> str:
    if matchup.first is None:
        return "Equal speed: a die decides who strikes first."
    (decided,) = Bout(matchup, ForcedDice(())).events
    assert isinstance(decided, FirstStrikerDecided)
    return f"{wording.opening(matchup, decided, names)}."


def _rows(matchup: Matchup, names: dict[Side, str]) -> Iterator[tuple[str, ...]]:
    for side in Side:
        for limb in Limb:
            strike = matchup.strike(side, limb)
            checks = map(_cell, (strike.hit, strike.wound, strike.evade))
            yield f"{names[side]}\n{limb}", *checks, f"{wording.percent(strike.ko)}\n{output.exact(strike.ko)}"


def _cell(check: Check) -> str:
    return "\n".join((f"{check.target}+", *check.reasons))
