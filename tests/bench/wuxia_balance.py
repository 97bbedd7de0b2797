"""Prints the balance tables of docs/wuxia.md: python tests/bench/wuxia_balance.py [-n FIGHTS] [PART ...]"""

import argparse
from itertools import combinations, cycle, islice, product
from statistics import mean, median, quantiles
from time import thread_time

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.play.automatic import automatic_choice
from dojo_fights.fights.armed.play.dealing import dealt, sensible_card
from dojo_fights.fights.armed.preferences import Preferences
from dojo_rules import SeededDice, Side
from dojo_rules.dice import shuffled
from dojo_rules.wuxia import Fight, best_choice, play_out
from dojo_rules.wuxia.ai import random_player
from dojo_rules.wuxia.events import AttackBegan
from dojo_rules.wuxia.gear import KungFuStyle, TechniqueEffect, can_hold
from dojo_rules.wuxia.loadout import Loadout


def stock():
    return [character.fighter for character in wuxia_content.heroes()]


def duel(one, other, number, dice, rival=best_choice):
    """Whether `one` wins, and in how many rounds. He changes ends from fight to fight."""
    side = Side.B if number % 2 else Side.A
    setup = wuxia_content.duel(one, other) if side is Side.A else wuxia_content.duel(other, one)
    fight = play_out(Fight(setup, dice), {side.other: rival})
    return fight.winner is side, fight.now.round


def pairings(fights, dice):
    cells, lengths = {}, []
    for one, other in combinations(stock(), 2):
        wins, rounds = zip(*(duel(one, other, number, dice) for number in range(fights)), strict=True)
        lengths += rounds
        cells[one.id, other.id] = f"{sum(wins) / fights:.0%} ({median(rounds):g})"
        cells[other.id, one.id] = f"{1 - sum(wins) / fights:.0%} ({median(rounds):g})"
    print("| Wins (median rounds) | " + " | ".join(one.name for one in stock()) + " |")
    print("| --- " * (len(stock()) + 1) + "|")
    for one in stock():
        print(f"| {one.name} | " + " | ".join(cells.get((one.id, other.id), "") for other in stock()) + " |")
    print(f"\nThe median duel lasts {median(lengths):g} rounds.\n")


def random(fights, dice):
    pairs = islice(cycle(product(stock(), repeat=2)), fights)
    wins = sum(duel(*pair, number, dice, random_player(dice))[0] for number, pair in enumerate(pairs))
    print(f"The AI beats a random player in {wins / fights:.1%} of duels.\n")


def encounters(fights, dice):
    print("| Encounter | The AI wins | Median rounds | A random player wins |\n| --- | --- | --- | --- |")
    for encounter in (wuxia_content.encounters()["child"], wuxia_content.encounters()["god-weapon"]):
        good, bad = (
            [play_out(Fight(encounter.setup, dice), {Side.A: player}) for _ in range(fights)]
            for player in (best_choice, random_player(dice))
        )
        won = [sum(fight.winner is Side.A for fight in played) / fights for played in (good, bad)]
        print(f"| {encounter.title} | {won[0]:.0%} | {median(fight.now.round for fight in good):g} | {won[1]:.0%} |")
    print()


def child(fights, dice):
    """A person takes the card that the cursor starts on, with the usual prompts automatic: each is one key."""
    setup, automatic = wuxia_content.encounters()["child"].setup, Preferences().automatic
    keys = rounds = intercepted = 0
    blows = []
    for _ in range(fights):
        fight = Fight(setup, dice)
        while prompt := fight.prompt:
            if Side.A in fight.prompts and automatic_choice(fight, prompt, automatic) is None:
                cards = dealt(fight)
                keys += 1
                for key in cards[sensible_card(fight, cards)].keys:
                    fight.choose_key(key)
            else:
                index = automatic_choice(fight, prompt, automatic) if Side.A in fight.prompts else None
                fight.choose(best_choice(setup, fight.now, prompt) if index is None else index)
        attacks = [event for event in fight.events if isinstance(event, AttackBegan) and event.weapon]
        theirs = [attack for attack in attacks if setup.entrants[attack.who].side is Side.B]
        blows += [attack.target == setup.escort.ward for attack in theirs]
        intercepted += any(attack.defender != attack.target for attack in theirs)
        rounds += fight.now.round
    print(f"The Child takes {keys / rounds:.1f} keys a round. Bandits aim {mean(blows):.0%} of their blows at him,")
    print(f"and a guardian intercepts in {intercepted / fights:.0%} of fights.\n")


def sensible_loadouts(hero):
    """Those with weapons that he rolls four dice or more with, kung fu that he can use, and no room for more of it."""
    budget, hands = wuxia_content.budget(), wuxia_content.numbers().hands
    arms = [one for one in wuxia_content.weapons().values() if max(hero.pool(skill, one) for skill in one.skills) >= 4]
    carried = [one for one in arms if not one.bare]
    for weapons in (held for count in range(3) for held in combinations(carried, count) if can_hold(held)):
        usable = weapons or ([hands] if hands in arms else [])
        known = [one for one in wuxia_content.techniques().values() if usable and serves(one, hero, usable)]
        for armour in (None, *wuxia_content.armour().values()):
            chosen = (some for count in range(budget.techniques + 1) for some in combinations(known, count))
            legal = [some for some in chosen if not Loadout(weapons, armour, some).problems(budget)]
            roomy = {fewer for more in legal if more for fewer in combinations(more, len(more) - 1)}
            full = [some for some in legal if some and some not in roomy]
            yield from (Loadout(weapons, armour, some).equip(hero, budget) for some in full)


def serves(technique, hero, weapons):
    if technique.effect is TechniqueEffect.IRON_SKIN:
        suits = any(one.bare for one in weapons)
    elif technique.effect is TechniqueEffect.DEFENCE:
        suits = any(technique.style in one.styles and not one.ranged for one in weapons)
    else:
        suits = any(technique.style in one.attack_styles for one in weapons)
    return (suits or technique.style is KungFuStyle.LIGHTFOOT) and hero.chi[technique.colour] >= technique.cost


def loadouts(fights, dice):
    """Hunts for the strongest loadout in heats against the stock heroes. Only the last heat's duels are reported."""

    def share(fighter, duels):
        rivals = stock()
        return mean(duel(fighter, rivals[number // 2 % len(rivals)], number, dice)[0] for number in range(duels))

    everyone = [fighter for hero in stock() for fighter in sensible_loadouts(hero)]
    field = shuffled(everyone, dice)[: fights // 4]
    print(f"{len(field)} of {len(everyone)} sensible loadouts were tried.\n")
    for duels, places in ((12, 40), (36, 12), (84, 4)):
        field = sorted(field, key=lambda fighter: -share(fighter, duels))[:places]
    print("| Hero | Loadout | Wins of 240 against the stock heroes |\n| --- | --- | --- |")
    for one in field:
        gear = ", ".join(item.name for item in (*one.weapons, one.armour, *one.techniques) if item)
        print(f"| {one.name} | {gear} | {share(one, 240):.0%} |")
    print()


def speed(fights, dice):
    """Times the AI's decision together with the engine's run to the next prompt, which works out the odds."""
    steps = []
    for name in islice(cycle(("duel", "child", "god-weapon")), min(fights, 60)):
        fight = Fight(wuxia_content.encounters()[name].setup, dice)
        while fight.prompt:
            start = thread_time()
            fight.choose(best_choice(fight.setup, fight.now, fight.prompt))
            steps.append((thread_time() - start) * 1000)
    slow = quantiles(steps, n=100)[-1]
    print(
        f"A decision and its step take {median(steps):.2f} ms (median), {slow:.1f} (99%), {max(steps):.1f} (worst).\n"
    )


PARTS = {part.__name__: part for part in (speed, pairings, random, encounters, child, loadouts)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=1000, help="fights for each figure")
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    args = parser.parse_args()
    for name in args.parts:
        PARTS[name](args.n, SeededDice(1, name))
