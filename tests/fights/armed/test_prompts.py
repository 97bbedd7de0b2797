"""What a fight asks, what it spares the player, and the rules that only a player would use."""

import pytest

from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.play.card_text import face_of
from dojo_fights.fights.armed.preferences import PREFERENCES, Topic
from dojo_rules.wuxia import Ask, best_choice, events, prompts
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.snapshot import Status
from tests.modes.court import steps


def asks(kind):
    return lambda court: court.menu.prompt.kind is kind


def route(court, test):
    """The card that is, or that leads to, an option which passes the test."""
    for card in court.menu.cards:
        if any(map(test, card.option.actions if isinstance(card.option, prompts.SubMenu) else [card.option])):
            return card.option.key
    return None


def preferring(*prefixes):
    return lambda court: route(court, lambda option: option.key.startswith(prefixes)) or steps.best(court)


def asked(player):
    """Play the fight out, and return each prompt that was shown."""
    shown = []
    steps.fight(player, until=lambda court: shown.append(court.menu.prompt))
    return shown


def test_with_everything_automatic_nothing_is_asked(player, deal):
    deal(1, Topic)
    court = steps.start_duel(player)
    assert asked(player) == []
    assert court.fight.prompt is None


def test_each_kind_of_prompt_is_made_automatic_by_itself(player, deal):
    deal(1)
    steps.start_duel(player)
    assert {Ask.ACTION, Ask.RIVER, Ask.DEFENCE} <= {prompt.kind for prompt in asked(player)}
    player.choose("Weapons Court")
    deal(1)
    player.choose("Prompts", "Defence", "River: other rolls", "Done", "Duel", "One player", "Wen Bao", "Iron Hu")
    assert player.app.store[PREFERENCES].reload().automatic == (Topic.DEFENCE, Topic.RIVER)
    shown = asked(player)
    assert Ask.DEFENCE not in {prompt.kind for prompt in shown}
    assert {prompt.check.purpose for prompt in shown if prompt.kind is Ask.RIVER} == {Purpose.INITIATIVE}


def test_an_attack_takes_one_press(player, deal):
    deal(1)
    steps.start_duel(player, "Yan Ling")
    court = steps.fight(player, until=asks(Ask.ACTION))
    player.tap("return")
    assert steps.happened(court.fight, events.AttackBegan)[-1].weapon.id == "bow"


def test_escape_closes_a_menu_before_it_pauses(player, deal):
    deal(1)
    steps.start_duel(player)
    court = steps.fight(player, until=asks(Ask.ACTION))
    before = player.labels()
    player.choose("move")
    assert "walk:+10" in player.labels()
    player.tap("escape")
    assert (player.scene, player.labels()) == (court, before)
    player.tap("escape")
    assert "Resume" in player.labels()


def test_cards_show_the_rules_odds_unless_they_are_hidden(player, deal):
    deal(1)
    steps.start_duel(player, "Yan Ling")
    hidden = []

    def check(court):
        for option in court.menu.prompt.options:
            face = face_of(option, court.menu.prompt, court.fight.now, hide_odds=False)
            if isinstance(option, prompts.Defend) or (
                isinstance(option, prompts.RiverOption) and not court.menu.prompt.against
            ):
                assert face.chance == option.chance
        hidden.extend(face_of(card.option, court.menu.prompt, court.fight.now, True) for card in court.menu.cards)

    steps.fight(player, until=check)
    assert len(hidden) > 20
    assert not [face for face in hidden if face.chance is not None or "%" in repr(face)]


@pytest.mark.parametrize(
    ("prefix", "kind"),
    [("wait:", events.Waited), ("insult", events.Jeered), ("hold:", events.WeaponsChanged), ("treat:", events.Treated)],
)
def test_rare_actions_can_be_reached(player, deal, prefix, kind):
    deal(4)
    steps.enter(player, "Weapon of the Gods", "Begin")

    def done(court):
        return any(event.who < 2 for event in steps.happened(court.fight, kind))

    assert done(steps.fight(player, preferring(prefix), done))


def test_a_poem_shakes_its_victim(player, deal):
    deal(4)
    steps.start_duel(player)

    def rhymed(court):
        return any(one.kind is Purpose.POEM and one.hit for one in steps.happened(court.fight, events.AttackResolved))

    court = steps.fight(player, preferring("poem:"), rhymed)
    assert rhymed(court)
    assert "Wen Bao tries a poem on Iron Hu with long sword." in [line.text for line in court.director.hud.lines]


def test_cowing_drives_a_hurt_bandit_off_the_stage(player, deal):
    def insults(now):
        return tuple(f"cow:{one.who}" for one in now.fighters if one.side == "b" and one.level >= 1)

    def shaming(setup, now, prompt):
        for index, option in enumerate(prompt.options):
            if any(leaf.key in insults(now) for leaf in getattr(option, "actions", [option])):
                return index
        return best_choice(setup, now, prompt)

    def fled(fight):
        return [one.who for one in fight.now.fighters if one.status is Status.FLED]

    deal(steps.winning_seed(wuxia_content.encounters()["child"].setup, fled, shaming))
    steps.enter(player, "The Child", "Begin")
    court = steps.fight(
        player, lambda court: preferring(*insults(court.fight.now))(court), lambda court: fled(court.fight)
    )
    (bandit,) = fled(court.fight)
    assert court.director.cast[bandit] not in court.director.stage.actors
    assert not 0 < court.director.cast[bandit].x < 640
