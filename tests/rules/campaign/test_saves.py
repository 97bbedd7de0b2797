import json
from contextlib import suppress
from pathlib import Path

import pytest

from dojo_fights.data.campaign_content import as_member, new_campaign
from dojo_fights.data.characters import built_in
from dojo_rules.campaign import (
    PLAYER,
    Answer,
    Campaign,
    DataError,
    Decision,
    Enlist,
    Exchange,
    Field,
    NewerData,
    Phase,
    Proceed,
    Records,
    Recruit,
    Take,
    Travel,
)
from dojo_rules.seats import choose, step
from tests.paths import SAMPLES
from tests.rules.campaign.bots import Careless, Expert, play
from tests.rules.campaign.runs import at, through_json

SAMPLE = Path(__file__).with_name("save_version_1.json")


@pytest.mark.parametrize(
    ("bot", "difficulty", "rules", "seed", "champion"),
    [(Expert, "normal", (), 0, True), (Careless, "hard", ("guard",), 0, False)],
)
def test_stopping_and_restoring_at_every_step_changes_nothing(bot, difficulty, rules, seed, champion):
    steady, restored = (new_campaign("kung", difficulty, seed, rules, as_written=bool(rules)) for _ in range(2))
    player, phases = bot(seed), set()
    while steady.phase is not Phase.ENDING:
        phases.add(steady.phase)
        decision = player.decide(steady)
        assert restored.apply(Decision.from_data(through_json(decision.to_data()))) == steady.apply(decision)
        restored = Campaign.from_data(through_json(restored.to_data()))
        assert restored.view() == steady.view()
    assert (restored.to_data(), restored.summary()) == (steady.to_data(), steady.summary())
    assert (phases | {Phase.ENDING}, steady.summary().champion) == (set(Phase), champion)


@pytest.mark.parametrize("decision", [Enlist(1, as_member(built_in()[0])), Recruit(4, 0)])
def test_the_rarer_decisions_round_trip(decision):
    assert Decision.from_data(through_json(decision.to_data())) == decision


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be an object"),
        ({"do": "fly"}, "must be one of proceed, enlist"),
        ({"do": "scout"}, "scout.place is missing"),
        ({"do": "scout", "place": True}, "must be a whole number"),
        ({"do": "exchange", "key": 3}, "must be text"),
    ],
)
def test_a_malformed_decision_is_refused(data, cause):
    with pytest.raises(DataError, match=cause):
        Decision.from_data(data)


def test_a_save_of_version_1_opens_mid_bout_and_plays_to_its_end():
    campaign = Campaign.from_data(json.loads(SAMPLE.read_text(encoding="utf-8")))
    view = campaign.view()
    assert (view.phase, view.here.city.name, view.lives, view.meet_view.bout_number) == ("bout", "Reed Ferry", 3, 3)
    assert [event.rolls for event in campaign.match.bout.events if hasattr(event, "rolls")] == [
        (6, 5, 1, 2, 1, 1),
        (5, 3, 4),
        (2, 6, 2, 2, 4, 3),
    ]
    assert play(campaign, Careless(0)).phase is Phase.ENDING


@pytest.mark.parametrize(
    ("path", "standing", "score", "belt", "outfits"),
    [
        (SAMPLES / "campaign.json", [3, 2, 0, 2, 2, 3, 3, 1], 9200, "Black", 6),
        (SAMPLE, [0, 1, 0, 0, 3, 2, 0], 4800, "Green", 3),
    ],
)
def test_a_released_save_ends_as_the_release_ended_it(path, standing, score, belt, outfits):
    """The figures are those that the release gives for the same choices."""
    campaign = Campaign.from_data(json.loads(path.read_text(encoding="utf-8")))
    choices = {
        "bout": lambda _: Exchange("kick" if PLAYER in campaign.match.prompts else None),
        "route": lambda view: Travel(next(stop.city.id for stop in view.map if stop.open)),
        "prepare": lambda _: Field((0, 1, 2)),
        "answer": lambda view: Answer(min(view.meet_view.waiting)),
        "reward": lambda _: Take("training"),
    }
    while (view := campaign.view()).phase is not Phase.ENDING:
        assert not (view.offers or view.can_retreat or view.local_rule or view.road)
        campaign.apply(choices.get(view.phase, lambda _: Proceed())(view))
    summary = campaign.summary()
    assert [meet.standing for meet in view.history] == standing
    assert (summary.score, summary.belt.name, len(summary.outfits)) == (score, belt, outfits)


@pytest.mark.parametrize(("name", "kind"), [("campaign-2.json", Campaign), ("records-2.json", Records)])
def test_the_samples_of_version_2_open_whole(name, kind):
    data = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
    assert through_json(kind.from_data(data).to_data()) == data


def test_a_save_keeps_the_content_that_it_began_with():
    data = at("prepare").to_data()
    data["content"]["terms"]["lives"] = 9
    data["content"]["cities"][0]["name"] = "Old Willow"
    view = Campaign.from_data(data).view()
    assert (view.lives, view.here.city.name) == (9, "Old Willow")


def test_a_newer_save_is_told_from_a_damaged_one():
    with pytest.raises(NewerData, match="version is 99"):
        Campaign.from_data({"version": 99})


def put(data, path, value):
    for key in path[:-1]:
        data = data[key]
    data[path[-1]] = value


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (("version",), "1", "save.version is '1', but must be a whole number"),
        (("progress", "scouts"), -1, "below 0"),
        (("progress", "stable"), [], "a stable has 5 monks"),
        (("progress", "stable", 2, "monk"), "9/9/9/9/9/9", r"stable\[2\].monk: .* only 20"),
        (("progress", "phase"), "route", "does not fit the phase 'route'"),
        (("progress", "phase"), "bout", "does not lead to the phase 'bout'"),
        (("progress", "visit", "city"), "summit", "no road led to summit"),
        (("progress", "meet", "bouts", 0, "choices"), [], "does not lead to the phase 'knockout'"),
        (("progress", "meet", "bouts", 0, "mine"), 7, "not waiting on the bench"),
        (("content", "cities", 0, "roads"), [], "willow is a dead end"),
        (("content", "cities", 0, "rival"), "wolf", "no rival 'wolf'"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(path, value, cause):
    data = at("knockout").to_data()
    put(data, path, value)
    with pytest.raises(DataError, match=cause):
        Campaign.from_data(data)


def paths(data, path):
    """Every field, and the first item of every list."""
    yield path
    inner = data.items() if isinstance(data, dict) else enumerate(data[:1]) if isinstance(data, list) else ()
    for key, value in inner:
        yield from paths(value, (*path, key))


def test_any_one_wrong_value_is_refused_or_leaves_a_campaign_that_can_be_shown():
    text = SAMPLE.read_text(encoding="utf-8")
    for path in paths(json.loads(text)["progress"], ("progress",)):
        for value in (None, -1, []):
            data = json.loads(text)
            put(data, path, value)
            with suppress(DataError):
                assert len(Campaign.from_data(data).view().odds) == 5


def test_a_bout_played_through_its_seats_is_logged_as_one_played_by_decisions():
    seated, decided, bot = at(Phase.BOUT, rules=["guard"]), at(Phase.BOUT, rules=["guard"]), Careless(0)
    while decided.phase is Phase.BOUT:
        decided.apply(decision := bot.decide(decided))
        step(seated.match, seated.seats)
        choose(seated.match, seated.seats, PLAYER, decision.key)
        assert seated.to_data() == decided.to_data()
