"""Prints the balance tables of docs/wuxia.md: python tests/bench/wuxia_balance.py [-n FIGHTS] [PART ...]"""

import argparse
from itertools import combinations, cycle, islice, product
from statistics import median, quantiles
from time import thread_time

from dojo_fights.court import content
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Fight, best_choice, play_out, random_player


def stock():
    return [character.fighter for character in content.stock()]


def duel(one, other, number, dice, rival=best_choice):
    """Whether `one` wins, and in how many rounds. He changes ends from fight to fight."""
    side = Side.B if number % 2 else Side.A
    setup = content.duel(one, other) if side is Side.A else content.duel(other, one)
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


def scenes(fights, dice):
    print("| Scene | The AI wins | Median rounds | A random player wins |\n| --- | --- | --- | --- |")
    for scene in (content.scenes()["child"], content.scenes()["god-weapon"]):
        good, bad = (
            [play_out(Fight(scene.setup, dice), {Side.A: player}) for _ in range(fights)]
            for player in (best_choice, random_player(dice))
        )
        won = [sum(fight.winner is Side.A for fight in played) / fights for played in (good, bad)]
        print(f"| {scene.title} | {won[0]:.0%} | {median(fight.now.round for fight in good):g} | {won[1]:.0%} |")
    print()


def speed(fights, dice):
    """Times the AI's decision together with the engine's run to the next prompt, which works out the odds."""
    steps = []
    for name in islice(cycle(("duel", "child", "god-weapon")), min(fights, 60)):
        fight = Fight(content.scenes()[name].setup, dice)
        while fight.prompt:
            start = thread_time()
            fight.choose(best_choice(fight.setup, fight.now, fight.prompt))
            steps.append((thread_time() - start) * 1000)
    slow = quantiles(steps, n=100)[-1]
    print(
        f"A decision and its step take {median(steps):.2f} ms (median), {slow:.1f} (99%), {max(steps):.1f} (worst).\n"
    )


PARTS = {part.__name__: part for part in (speed, pairings, random, scenes)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int, default=400, help="fights for each figure")
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    args = parser.parse_args()
    for name in args.parts:
        PARTS[name](args.n, SeededDice(1, name))
