import json
import shutil

import pytest

from dojo_fights.competitions.dojo_tournament import NOT_SAVED, SAVED
from dojo_fights.competitions.tournament_progress import System
from dojo_fights.competitions.tournament_run import PARTY_TOURNAMENTS, SOLO_TOURNAMENT, TournamentRun
from dojo_fights.data.streaks import STREAKS
from dojo_fights.system.storage import document
from dojo_fights.system.storage.store import Store
from tests.launch.test_saved_formats import holds
from tests.modes.party import steps
from tests.paths import SAMPLES
from tests.player import Player


def begin(player, path, terms):
    player.choose(*path)
    if path == ("Tournament", "Plain knockout"):
        steps.set_terms(player, **terms)
        player.tap("return")
    else:
        steps.set_to(player, **terms)
        player.choose("Start")


def forget_what_was_written(home):
    """The game trusts a file that it has just written. With one more key, it must read it as a new launch would."""
    for path in home.glob("*.json"):
        path.write_text(json.dumps({**json.loads(path.read_text(encoding="utf-8")), "launch": 2}))


def take_one_step(player, fought):
    """Go on until the save changes, and say whether there is more to play."""
    run = next(scene.run for scene in player.app.scenes if hasattr(scene, "run"))
    before = run.progress
    while run.progress is before:
        scene = player.scene
        if steps.in_a_fight(player):
            fought[scene.setup.title, scene.setup.a.name, scene.setup.b.name] = scene.match
        if getattr(scene, "asked", None):
            steps.strike(player)
        elif getattr(scene, "menu", None) and scene.hotspots():
            if player.labels() == ["Ceremony"]:
                return None
            scene.controls()[[control.label for control in scene.controls()].index("Choose")].run()
        else:
            player.app.update(4.0)
    return run.progress


@pytest.mark.parametrize(
    ("path", "terms"),
    [
        (("Tournament", "Plain knockout"), {"Read_the_Guard": "On", "AI": "Hard"}),
        (("Party", "Bracket"), {"Read_the_Guard": "On", "AI": "Normal", "Entrants": 4, "People": 3}),
        (("Party", "Round robin"), {"Entrants": 3, "People": 1, "Best_of": 1}),
    ],
)
def test_quitting_and_continuing_after_every_step_changes_nothing(home, path, terms):
    def play(quits):
        shutil.rmtree(home, ignore_errors=True)
        player, history, fought = Player(), [], {}
        begin(player, path, terms)
        while progress := take_one_step(player, fought):
            history.append(progress)
            if quits:  # Nothing is left but the files, and the game's own dice have moved on.
                player.app.home()
                forget_what_was_written(home)
                player.app.store = Store(pytest.fail)
                player.app.dice.roll(6), player.app.choices.roll(6)
                player.choose(*path, "Continue")
        return history, {name: match.events for name, match in fought.items()}

    straight = play(quits=False)
    assert len(straight[0]) > 15
    assert play(quits=True) == straight


def test_a_strike_is_on_disk_before_its_dice_are_shown(player):
    begin(player, ("Tournament", "Plain knockout"), {})
    player.choose("Fight")
    steps.rush(player, lambda: getattr(player.scene, "asked", None))
    fight = player.scene
    shown = len(fight.director.hud.events)
    steps.strike(player)
    assert len(fight.director.hud.events) <= shown + 1
    run = TournamentRun(Store(pytest.fail)[SOLO_TOURNAMENT].value)
    assert run.resume(run.next_tie)[0].bout.events == fight.match.bout.events


def test_a_saved_tournament_keeps_its_own_house_rules(player):
    begin(player, ("Tournament", "Plain knockout"), {"Read_the_Guard": "On"})
    later = Player(9)
    later.app.change_settings(rules=())
    later.choose("Tournament", "Plain knockout", "Continue", "Fight")
    assert steps.fight(later).match.matchup.guarded


def test_the_save_is_kept_until_a_new_tournament_begins(player, home):
    begin(player, ("Tournament", "Plain knockout"), {})
    saved = (home / "tournament.json").read_bytes()
    later = Player(9)
    later.choose("Tournament", "Plain knockout", "Start afresh")
    assert (home / "tournament.json").read_bytes() == saved
    later.tap("return")
    assert (home / "tournament.json").read_bytes() != saved


def test_continuing_takes_up_what_another_copy_has_saved_meanwhile(player):
    begin(player, ("Tournament", "Plain knockout"), {})
    other = Player(9)
    other.choose("Tournament", "Plain knockout")
    player.choose("Fight")
    steps.fight(player)
    other.choose("Continue")
    assert len(other.scene.run.progress.scores) == 1


def test_leaving_owns_up_once_the_disk_is_full(player, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    begin(player, ("Tournament", "Plain knockout"), {})
    hall = player.scene
    assert hall.leaving_costs == SAVED
    player.choose("Fight")
    monkeypatch.setattr(document, "write_atomically", full)
    assert steps.fight(player).leaving_costs == hall.leaving_costs == NOT_SAVED


def open_sample(home, file_format, edit=lambda data: None):
    data = json.loads((SAMPLES / file_format.filename).read_text(encoding="utf-8"))
    edit(data)
    home.mkdir(exist_ok=True)
    (home / file_format.filename).write_text(json.dumps(data))
    return data


@pytest.mark.parametrize("file_format", [SOLO_TOURNAMENT, *PARTY_TOURNAMENTS.values(), STREAKS])
def test_each_sample_opens_whole(home, file_format):
    data = open_sample(home, file_format)
    if "live" in data:
        moves = [key for moves in data["live"].pop("rounds") for move in moves for key in move.values() if key]
        data |= {"version": 2, "live": data["live"] | {"choices": moves}}
        data["conditions"]["edition"] = 1
    for streak in data.get("king", []) + data.get("survival", []):
        data["version"], streak["conditions"]["edition"] = 2, 1
    assert holds(file_format.write(Store(pytest.fail)[file_format].value), data)


def test_the_sample_resumes_with_the_dice_that_it_had(home):
    slot = PARTY_TOURNAMENTS[System.ROUND_ROBIN]
    open_sample(home, slot)
    run = TournamentRun(Store(pytest.fail)[slot].value)
    bouts = run.resume(run.next_tie)[0].bouts
    assert [event.die for bout in bouts for event in bout.events if hasattr(event, "check")] == [6, 6, 3]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda data: data["scores"][0].update(a=7), "does not end a best of 3"),
        (lambda data: data["scores"][0].update(place=40), "no match 40"),
        (lambda data: data["live"].update(place=-1), "no match -1"),
        (lambda data: data["live"].update(rounds=7), "not laid out as version 1"),
        (lambda data: data["live"].update(rounds=[[{"limb": "kick", "guard": "elbow"}]]), "not on offer"),
        (lambda data: data["live"].update(rounds=[[{"limb": "kick", "guard": None}] * 900]), "after the end"),
        (lambda data: data["conditions"].update(best_of=2), "best of 1, 3 or 5"),
        (lambda data: data.update(entrants=[]), "entrants"),
        (lambda data: data["entrants"][0]["character"].update(monk="4/2/1/5/4/3/1/2+"), "cannot enter a tournament"),
    ],
)
def test_an_impossible_save_is_set_aside_with_its_cause(home, edit, cause):
    open_sample(home, SOLO_TOURNAMENT, edit)
    player = Player()
    player.choose("Tournament", "Plain knockout")
    assert player.screen_name == "SelectScene"
    assert cause in next(iter(player.app.notices.waiting))
    assert (home / "tournament.json.damaged-1").exists()
