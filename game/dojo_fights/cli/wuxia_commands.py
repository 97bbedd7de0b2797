"""What the `dojo wuxia` commands do."""

import argparse
import difflib
from collections import Counter
from fractions import Fraction
from statistics import median

from dojo_fights.cli import options, output
from dojo_fights.data import wuxia_content
from dojo_fights.data.wording import percent, shares
from dojo_fights.fights.armed import wording
from dojo_fights.system.errors import UserError
from dojo_rules import SeededDice, Side, wuxia
from dojo_rules.wuxia import Fight, Fighter, Role, Setup, Term, events

_HEADINGS = {events.RoundBegan: "\n{}", events.TurnBegan: "{}", events.FightDecided: "\n{}"}
_STYLES = {events.RoundBegan: "bold", events.TurnBegan: "yellow", events.FightDecided: "bold green"}


def score(args: argparse.Namespace) -> None:
    if not args.faces:
        raise UserError("a roll needs at least one die, as in 3,3,6,8,0")
    if args.json:
        output.print_json({"score": wuxia.score(args.faces)})
    else:
        output.say(f"{wording.dice(wuxia.grouped(args.faces))} scores {wuxia.score(args.faces)}.")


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
    amount = wuxia.damage_of((roll, *terms)) if dice else 0
    level = {"level": wuxia.level_of(amount, args.health).label} if args.health else {}
    if args.json:
        output.print_json({"dice": dice, "damage": amount, **level})
        return
    if dice:
        working = f"{roll.value}{wording.terms(term for term in terms if term.value)}"
        output.say(f"A hit by {margin}. {wording.dice(wuxia.grouped(args.dice))}: {working}.")
    else:
        output.say(f"A miss by {-margin}.")
    output.say(": ".join([f"{amount} damage", *level.values()]) + ".", "bold")


def fighters(args: argparse.Namespace) -> None:
    everyone = [character.fighter for character in wuxia_content.characters().values()]
    if args.json:
        output.print_json([wuxia.to_data(one) for one in everyone])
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
    duel = wuxia.play_out(Fight(_setup(args), SeededDice(seed)))
    if args.json:
        log = [wording.record(event) for event in duel.events]
        strikes = [_strike(event) for event in duel.events if isinstance(event, events.AttackResolved)]
        output.print_json({"winner": duel.winner, "rounds": duel.now.round, "strikes": strikes, "events": log})
        return
    output.say("  v  ".join(wording.names(duel.now)), "bold")
    for event in duel.events:
        if line := wording.line(event):
            output.say(_HEADINGS.get(type(event), "  {}").format(line), _STYLES.get(type(event)))
    output.say(f"Repeat it with --seed {seed}.", "dim")


def sim(args: argparse.Namespace) -> None:
    setup, seed = _setup(args), options.seed(args)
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
    rows = zip(wording.names(duel.now), (f"{wins[side]:,}" for side in Side), rolled, strict=True)
    output.print_table(("Fighter", f"Wins of {args.n:,}", "Share"), rows)
    output.say(f"The median duel lasts {median(rounds):g} rounds.")
    output.say(f"Repeat it with --seed {seed}.", "dim")


COMMANDS = {command.__name__: command for command in (score, odds, damage, fighters, fight, sim)}


def _setup(args: argparse.Namespace) -> Setup:
    return wuxia_content.duel(_fighter(args.a, "fighter A"), _fighter(args.b, "fighter B"))


def _fighter(text: str, role: str) -> Fighter:
    known = {_key(character.fighter.name): character.fighter for character in wuxia_content.characters().values()}
    if _key(text) not in known:
        close = [known[key].name for key in difflib.get_close_matches(_key(text), known, n=1)]
        hint = f"did you mean {close[0]}?" if close else "`dojo wuxia fighters` lists them"
        raise UserError(f"{role}: no fighter is called {text!r:.60}; {hint}")
    fighter = known[_key(text)]
    if fighter.role is Role.CITIZEN:
        raise UserError(f"{role}: {fighter.name} is a citizen, and citizens do not duel")
    return fighter


def _key(name: str) -> str:
    return "".join(name.replace("-", " ").split()).casefold()


def _strike(attack: events.AttackResolved) -> dict[str, object]:
    return {
        "by": attack.after.fighters[attack.who].side,
        "kind": attack.kind,
        "attack": attack.total,
        "defence": attack.against,
        "result": "critical" if attack.critical else "hit" if attack.hit else "missed",
    }
