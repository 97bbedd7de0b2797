"""Every screen of the Weapons Court, and every kind of prompt."""

from pathlib import Path

from dojo_rules.wuxia import Ask, prompts
from tests.modes.court import steps


def tour(player):
    steps.enter(player)
    hall = player.scene
    for part in (_hall, _duel, _child, _god_weapon, _own_encounter, _real_dice, _tournament):
        for name in part(player):
            player.wait(0.3)
            yield f"court-{name}"
        while player.scene is not hall:
            _leave(player)
    player.tap("escape")


def _leave(player):
    player.until(player.scene.controls)
    player.tap("escape")
    if player.screen_name == "PauseScene":
        player.choose("Leave", "Leave")


def _hall(player):
    yield "hall"
    player.tap("down", "down", "down")
    yield "hall-child"
    player.choose("Prompts")
    yield "prompts"
    player.choose("Done", "Loadouts")
    yield "loadout"
    player.choose("great sword")
    yield "loadout-refused"
    player.tap("h")
    for page in ("dice", "round", "blow", "wounds", "words"):
        yield f"rules-{page}"
        player.tap("right")


def _prompts(player, scene, wanted, policy=steps.best):
    """Play to the end, stopping at the first prompt of each kind that is wanted."""
    wanted = dict(wanted)
    while steps.await_prompt(player):
        for name in [name for name, test in wanted.items() if test(player.scene)][:1]:
            del wanted[name]
            yield f"{scene}-{name}"
        steps.pick(player, policy(player.scene))
    player.wait(1)
    yield f"{scene}-ending"


def _asks(kind):
    return lambda court: court.menu.prompt.kind is kind


def _may_attack(court):
    return court.menu.cards[0].keys[0].startswith("attack")


def _duel(player):
    player.choose("Duel")
    yield "duel-briefing"
    player.choose("Terms")
    yield "terms"
    player.choose("Done")
    player.choose("One player")
    yield "select"
    player.choose("Red Fox")
    yield "select-rival"
    player.choose("Iron Hu")
    yield "duel-round"
    steps.await_prompt(player)
    steps.fight(player, until=lambda court: "move" in player.labels())
    yield "duel-turn"
    player.choose("move")
    yield "duel-move"
    player.tap("escape", "escape")
    yield "pause"
    player.tap("escape", "tab")
    yield "duel-detail"
    player.tap("tab", "c")
    yield "sheet"
    player.tap("c")
    kinds = (Ask.RIVER, Ask.DEFENCE, Ask.POWER)
    yield from _prompts(player, "duel", {"attack": _may_attack, **{str(kind): _asks(kind) for kind in kinds}})
    player.tap("tab")
    yield "log"


def _child(player):
    player.choose("The Child")
    yield "child-briefing"
    player.choose("Begin")
    wanted = {
        "runs": lambda court: court.menu.prompt.who == 2 and isinstance(court.menu.option, prompts.Walk),
        "attack": _may_attack,
        "turn": _asks(Ask.ACTION),
        "defence": _asks(Ask.DEFENCE),
    }
    yield from _prompts(player, "child", wanted)


def _god_weapon(player):
    player.choose("Weapon of the Gods")
    yield "god-briefing"
    player.choose("Begin")
    yield from _prompts(player, "god", {"attack": _may_attack, "mercy": _asks(Ask.MERCY)})
    player.choose("Fight again")
    kinds = (Ask.AURA, Ask.COLOUR, Ask.SPEECH)
    yield from _prompts(player, "god-lost", {str(kind): _asks(kind) for kind in kinds}, steps.idle)


def _own_encounter(player):
    player.drop(Path(__file__).parents[1] / "cases" / "ferry.json")
    player.choose("Fight")
    yield "ferry-briefing"
    player.choose("Begin")
    yield from _prompts(player, "ferry", {"attack": _may_attack, "river": _asks(Ask.RIVER)})
    player.choose("Skirmish")


def _real_dice(player):
    player.drop(Path(__file__).parents[1] / "cases" / "four-a-side.json")
    player.choose("Terms", "Dice", "Done", "Fight", "Begin")
    player.until(lambda: player.scene.entry)
    player.tap("3", "3")
    yield "real-dice-typing"
    player.tap("0", "7")
    yield "real-dice-typed"
    steps.roll_at_table(player, until=lambda court: court.menu)
    yield "four-a-side"


def _tournament(player):
    player.choose("Tournament")
    yield "tournament-briefing"
    player.choose("One player", "Tie Niu")
    yield "bracket"
    steps.finish_tournament(player)
    yield "bracket-decided"
    player.choose("Ceremony")
    player.wait(2.5)
    yield "ceremony"
    player.choose("Weapons Court")
