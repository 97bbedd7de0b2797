"""What the `dojo wuxia` commands do."""

import argparse
import difflib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from statistics import median

from dojo_fights.cli import options, output
from dojo_fights.data import wuxia_content
from dojo_fights.data.encounter_files import load_encounter
from dojo_fights.data.saved_fighters import all_fighters
from dojo_fights.data.wording import percent, shares
from dojo_fights.data.wuxia_content import Encounter
from dojo_fights.fights.armed import wording
from dojo_fights.system.errors import UserError
from dojo_fights.system.storage.store import Store
from dojo_rules import SeededDice, Side, wuxia
from dojo_rules.wuxia import Fight, Fighter, events
from dojo_rules.wuxia.data import to_data
from dojo_rules.wuxia.fighter import Role
from dojo_rules.wuxia.sets import grouped
from dojo_rules.wuxia.setup import Term
from dojo_rules.wuxia.sheets import find_fighter
from dojo_rules.wuxia.traits import level_of
from dojo_rules.wuxia.wounds import damage_of

_HEADINGS = {events.RoundBegan: "\n{}", events.TurnBegan: "{}", events.FightDecided: "\n{}"}
_STYLES = {events.RoundBegan: "bold", events.TurnBegan: "yellow", events.FightDecided: "bold green"}


def score(args: argparse.Namespace) -> None:
    if not args.faces:
        raise UserError("a roll needs at least one die, as in 3,3,6,8,0")
    if args.json:
        output.print_json({"score": wuxia.score(args.faces)})
    else:
        output.say(f"{wording.dice(grouped(args.faces))} scores {wuxia.score(args.faces)}.")


def odds(args: argparse.Namespace) -> None:
    chance = wuxia.hit_chance(args.attack, args.defence, args.modifier)
    if args.json:
        output.print_json({"hit": output.exact(chance)})
    else:
        pools = f"{args.attack}d10{f' {args.modifier:+}' if args.modifier else ''} against {args.defence}d10"
        output.say(f"{pools} hits {percent(chance, 2)} of the time ({output.exact(chance)}).")


def damage(args: argparse.Namespace) -> None:
    margin = args.attack - args.defence
    dice = wuxia.damage_dice(margin)
    if len(args.dice) != dice:
        earns = f"a margin of {margin} rolls {dice}" if dice else f"the attack misses by {-margin} and rolls no"
        raise UserError(f"{earns} damage {'die' if dice == 1 else 'dice'}, but --dice gives {len(args.dice)}")
    roll = Term("roll", wuxia.score(args.dice))
    terms = [Term("weapon", args.weapon), Term("armour", -args.armour), Term("Aura", -wuxia.score(args.aura))]
    amount = damage_of((roll, *terms)) if dice else 0
    level = {"level": level_of(amount, args.health).label} if args.health else {}
    if args.json:
        output.print_json({"dice": dice, "damage": amount, **level})
        return
    if dice:
        working = f"{roll.value}{wording.terms(term for term in terms if term.value)}"
        output.say(f"A hit by {margin}. {wording.dice(grouped(args.dice))}: {working}.")
    else:
        output.say(f"A miss by {-margin}.")
    output.say(": ".join([f"{amount} damage", *level.values()]) + ".", "bold")


def fighters(args: argparse.Namespace) -> None:
    everyone = all_fighters(Store(options.warn))
    if args.json:
        output.print_json([to_data(one) for one in everyone])
        return
    rows = [
        (
            one.name,
            f"{one.role} {one.rank}",
            str(one.health),
            ", ".join(item.name for item in (*(one.weapons or [wuxia_content.numbers().hands]), one.armour) if item),
            ", ".join(technique.name for technique in one.techniques),
        )
        for one in everyone
    ]
    output.print_table(("Fighter", "Rank", "Health", "Gear", "Kung fu"), rows)


def fight(args: argparse.Namespace) -> None:
    seed = options.seed(args)
    encounter = _encounter(args)
    duel = wuxia.play_out(Fight(encounter.setup, SeededDice(seed)))
    if args.save:
        _save(encounter, duel, args.save)
    if args.json:
        log = [wording.record(event) for event in duel.events]
        strikes = [_strike(event) for event in duel.events if isinstance(event, events.AttackResolved)]
        output.print_json({"winner": duel.winner, "rounds": duel.now.round, "strikes": strikes, "events": log})
        return
    output.say("  v  ".join(_sides(duel)), "bold")
    for event in duel.events:
        if line := wording.line(event):
            output.say(_HEADINGS.get(type(event), "  {}").format(line), _STYLES.get(type(event)))
    if args.save:
        output.say(f"The replay is in {args.save}.", "dim")
    output.say(f"Repeat it with --seed {seed}.", "dim")


def sim(args: argparse.Namespace) -> None:
    setup, seed = _encounter(args).setup, options.seed(args)
    dice = SeededDice(seed)
    wins: Counter[Side | None] = Counter()
    rounds = []
    for _ in output.with_progress(args.n, "Fighting"):
        duel = wuxia.play_out(Fight(setup, dice))
        wins[duel.winner] += 1
        rounds.append(duel.now.round)
    if args.json:
        output.print_json({"bouts": args.n, "wins": {side: wins[side] for side in Side}})
        return
    rolled = shares(Fraction(wins[Side.A], args.n))
    rows = zip(_sides(duel), (f"{wins[side]:,}" for side in Side), rolled, strict=True)
    output.print_table(("Side" if args.encounter else "Fighter", f"Wins of {args.n:,}", "Share"), rows)
    output.say(f"The median {'fight' if args.encounter else 'duel'} lasts {median(rounds):g} rounds.")
    output.say(f"Repeat it with --seed {seed}.", "dim")


COMMANDS = {command.__name__: command for command in (score, odds, damage, fighters, fight, sim)}


def _encounter(args: argparse.Namespace) -> Encounter:
    store = Store(options.warn)
    if args.encounter and args.a is not None:
        raise UserError("--encounter goes in place of the fighters A and B, not with them")
    if args.encounter:
        encounter = load_encounter(args.encounter, store)
    elif args.b is None:
        raise UserError("name two fighters, A and B, or give --encounter FILE")
    else:
        known = all_fighters(store)
        setup = wuxia_content.duel(_fighter(args.a, "fighter A", known), _fighter(args.b, "fighter B", known))
        encounter = replace(wuxia_content.encounters()[wuxia_content.DUEL], setup=setup)
    return replace(encounter, setup=encounter.setup.with_rules_as_written()) if args.as_written else encounter


def _fighter(text: str, role: str, known: Sequence[Fighter]) -> Fighter:
    fighter = find_fighter(text, known)
    if fighter is None:
        names = {one.name.casefold(): one.name for one in known}
        close = difflib.get_close_matches(text.casefold(), names, n=1)
        hint = f"did you mean {names[close[0]]}?" if close else "`dojo wuxia fighters` lists them"
        raise UserError(f"{role}: no fighter is called {text!r:.60}; {hint}")
    if fighter.role is Role.CITIZEN:
        raise UserError(f"{role}: {fighter.name} is a citizen, and citizens do not duel")
    return fighter


def _sides(fought: Fight) -> list[str]:
    called = wording.names(fought.now)
    return [", ".join(called[one.who] for one in fought.now.fighters if one.side is side) for side in Side]


def _save(encounter: Encounter, fought: Fight, path: Path) -> None:
    from dojo_fights.fights.armed.fight_setup import ArmedFightSetup
    from dojo_fights.fights.armed.replay import MOST_CHOICES, ArmedReplay
    from dojo_fights.replays.files import save

    if len(fought.choices) > MOST_CHOICES:
        raise UserError(f"the fight took {len(fought.choices):,} choices, but a replay holds {MOST_CHOICES:,}")
    save(path, ArmedReplay(ArmedFightSetup.of(replace(encounter, people=())), fought))


def _strike(attack: events.AttackResolved) -> dict[str, object]:
    return {
        "by": attack.after.fighters[attack.who].side,
        "kind": attack.kind,
        "attack": attack.total,
        "defence": attack.against,
        "result": "critical" if attack.critical else "hit" if attack.hit else "missed",
    }
