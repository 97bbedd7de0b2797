"""Moves through the party screens that the tests and the tour share."""

from dataclasses import replace

from dojo_fights.data import characters
from dojo_fights.data.saved_monks import MONKS

FINISHED = ("Ceremony", "Play again")


def value(player, label):
    return player.scene.menu.items[player.labels().index(label)].value()


def set_to(player, **wanted):
    """Click each setting until it shows the value wanted. Underscores in its label stand for spaces."""
    for name, shown in wanted.items():
        label = name.replace("_", " ")
        if label not in player.labels():
            player.choose("Terms")
            set_to(player, **{name: shown})
            player.choose("Done")
            continue
        for _ in range(20):
            if (
                value(player, label).startswith(str(shown))
                and not value(player, label)[len(str(shown)) :][:1].isdigit()
            ):
                break
            player.choose(label)
        else:
            raise AssertionError(f"{label} never shows {shown}")


def type_seed(player, seed):
    if "Seed" not in player.labels():
        player.choose("Terms")
        type_seed(player, seed)
        player.choose("Done")
        return
    player.choose("Seed")
    player.type(str(seed))
    player.tap("return")


def set_terms(player, seed=None, **wanted):
    """From a monk select."""
    player.tap("h")
    set_to(player, **wanted)
    if seed is not None:
        type_seed(player, seed)
    player.choose("Done")


def rush(player, condition):
    """Let time pass in long strides, without drawing."""
    for _ in range(3000):
        if condition():
            return
        player.app.update(4.0)
    raise AssertionError(f"still waiting on {player.screen_name}")


def in_a_fight(player):
    return hasattr(player.scene, "asked")


def strike(player):
    """Choose for whoever is waited for, by a rule that depends on nothing but the fight so far."""
    fight = player.scene
    side, bout = min(fight.asked), fight.match.bout
    if player.answer_between_choices(side):
        return
    limb = fight.match.matchup.best_limb(side)
    if fight.match.matchup.guarded and len(bout.events) % (3 if side is bout.attacker else 2) == 0:
        limb = limb.other
    player.key(key := {"a": "fg", "b": "kl"}[fight.setup.keys_of(side) or side][limb == "kick"])
    player.key(key, down=False)
    player.app.update(0)


def fight(player):
    """Play the fight that is starting up to its result, and return it."""
    rush(player, lambda: in_a_fight(player))
    scene = player.scene
    while True:
        rush(player, lambda: player.scene is not scene or scene.asked)
        if player.scene is not scene:
            rush(player, player.scene.hotspots)
            return scene
        strike(player)


def next_offer(player):
    rush(player, lambda: player.scene.menu)
    return player.labels()[0]


def play_to_the_end(player):
    """Always take the first thing that an event offers, and return its fights."""
    fights = []
    while (label := next_offer(player)) not in FINISHED:
        player.choose(label)
        if player.screen_name == "FaceOffScene":
            fights.append(fight(player))
            player.choose("Continue")
    return fights


def draft_all(player):
    """Each person clicks the first monk on offer."""
    scene = player.scene
    while scene.draft.to_take:
        rush(player, scene.hotspots)
        if scene.draft.to_take:
            player.click(scene.hotspots()[0].rect.center)


def meet_to_the_end(player):
    scene, fights = player.scene, []
    while not scene.meet.winner:
        while scene.meet.to_send:
            player.click(scene.hotspots()[0].rect.center)
        player.choose(player.labels()[0])
        fights.append(fight(player))
        player.choose("Continue")
    return fights


def events(fights):
    return [bout.events for scene in fights for bout in scene.match.bouts]


def name_players(player, *names):
    """In the list that asks who plays, type each name that is new and pick the others."""
    for name in names:
        rows = [row and ("Guest" if row.is_guest else row.name) for row in player.scene.rows]
        player.click(player.scene.hotspots()[rows.index(name) if name in rows else 0].rect.center)
        if name not in rows:
            player.type(name)
            player.tap("return")


def save_monks(player, names, epithet="The Tester", **stats):
    models = characters.built_in()
    monks = tuple(
        replace(model := models[place % len(models)], monk=replace(model.monk, name=name, **stats), epithet=epithet)
        for place, name in enumerate(names)
    )
    player.app.store[MONKS].change(lambda saved: saved + monks)
