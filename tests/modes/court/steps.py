"""Ways through the Weapons Court's screens, by posted input."""

import pygame

from dojo_fights.fights.armed.play.fight_screen import ArmedFightScene
from dojo_rules import SeededDice, Side
from dojo_rules.wuxia import Fight, best_choice, play_out, prompts

LEAP = 30  # Seconds in a frame: enough for the director to finish whatever it has in hand.


def enter(player, *labels):
    player.choose("Weapons Court", *labels)


def await_prompt(player, frame=LEAP):
    """Run until a player may choose, and say whether the fight is still on. Only a prompt's frame is drawn."""
    for _ in range(5000):
        if not isinstance(player.scene, ArmedFightScene) or player.scene.menu:
            player.app.draw()
            return isinstance(player.scene, ArmedFightScene)
        player.app.update(frame)
    raise AssertionError("the fight is stuck")


def best(court):
    """The card that leads to what the AI would do."""
    fight = court.fight
    prompt, keys = fight.prompt, ()
    while True:
        option = prompt.options[best_choice(fight.setup, fight.now, prompt)]
        keys += (option.key,)
        for card in court.menu.cards:
            if card.keys == keys:
                return option.key
        prompt = prompts.Prompt(prompt.kind, prompt.who, option.options)


def idle(court):
    """Never attack, and otherwise take the first card."""
    keys = [card.option.key for card in court.menu.cards]
    return "end" if "end" in keys else keys[0]


def pick(player, key):
    """Click a card, and draw nothing."""
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.post(kind, pos=player.scene.menu.rects[player.labels().index(key)].center, button=pygame.BUTTON_LEFT)
    player.app.update(0)


def fight(player, policy=best, until=lambda court: False):
    """Click cards until the fight ends, or until a prompt passes the test."""
    court = player.scene
    while await_prompt(player) and not until(court):
        pick(player, policy(court))
    return court


def roll_at_table(player, until=lambda court: False, seed=1):
    """Play a fight with real dice, typing the faces of a seeded table."""
    court, table = player.scene, SeededDice(seed, "table")
    while player.scene is court and not until(court):
        if court.entry:
            for _ in range(court.entry.prompt.check.pool - len(court.entry.faces)):
                press(player, str(table.roll(10) % 10))
            press(player, "return")
        elif court.menu:
            pick(player, best(court))
        else:
            player.app.update(LEAP)
    return court


def press(player, key):
    """Tap a key, and draw nothing."""
    player.key(key)
    player.key(key, down=False)
    player.app.update(0)


def start_duel(player, left="Wen Bao", right="Iron Hu", players="One player"):
    enter(player, "Duel", players, left, right)
    return player.scene


def await_bracket(player):
    while player.scene.menu is None:
        player.app.update(1)


def finish_tournament(player, policy=best):
    while True:
        await_bracket(player)
        label = player.labels()[0]
        if label == "Ceremony":
            return
        player.choose(label)
        if label != "Skip AI matches":
            fight(player, policy)
            player.choose("Continue")


def winning_seed(setup, wanted=lambda fight: True, play=best_choice):
    """The first seed on which this play wins for side a, so that retuning the numbers breaks no test."""
    for seed in range(200):
        played = play_out(Fight(setup, SeededDice(seed)), {Side.A: play})
        if played.winner is Side.A and wanted(played):
            return seed
    raise AssertionError("no seed gives such a fight")


def happened(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)]
