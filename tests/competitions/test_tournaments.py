from itertools import combinations

import pytest

from dojo_fights.competitions.tournament_run import SOLO_TOURNAMENT
from dojo_rules import Side
from tests.modes.party import steps
from tests.oracle import still_in
from tests.player import Player


def start(player, mode, seed=77, **terms):
    player.choose("Party", mode)
    steps.set_to(player, **terms)
    steps.type_seed(player, seed)
    player.choose("Start")
    return player.scene.run


def test_the_titles_tournament_is_played_to_its_ceremony(player):
    player.choose("Tournament", "Plain knockout")
    player.tap("return")
    run = player.scene.run
    (me,) = (place for place, entrant in enumerate(run.entrants) if entrant.player)
    fights = steps.play_to_the_end(player)
    ties = [tie for stage in run.tournament.stages for tie in stage]
    assert len({entrant.character.name for entrant in run.entrants}) == 8
    assert [max(tie.score.values()) for tie in ties] == [2] * 7
    assert [(fight.setup.a.name, fight.match.score[Side.A]) for fight in fights] == [
        ("Li Shan", tie.score[tie.side_of(me)]) for tie in ties if tie.side_of(me)
    ]
    player.choose("Ceremony")
    assert player.screen_name == "CeremonyScene"
    assert not player.app.store[SOLO_TOURNAMENT].path.exists()
    player.choose("Play again")
    assert player.screen_name == "SelectScene"


def test_a_special_monk_is_turned_away_with_the_reason(player):
    steps.save_monks(player, ["Eel"], ev=3)
    player.choose("Tournament", "Plain knockout")
    player.tap("return")
    assert player.screen_name == "SelectScene"
    assert list(player.app.notices.waiting) == ["Eel has Ev 3+ and cannot enter a tournament."]


@pytest.mark.parametrize(("entrants", "people", "byes"), [(3, 3, 1), (11, 2, 5), (16, 0, 0)])
def test_a_bracket_of_any_mix_ends_with_one_champion(player, entrants, people, byes):
    run = start(player, "Bracket", Entrants=entrants, People=people, Best_of=1)
    fights = steps.play_to_the_end(player)
    ties = [tie for stage in run.tournament.stages for tie in stage]
    assert sum(tie.bye for tie in ties) == byes
    assert len(run.progress.scores) == entrants - 1
    assert len(fights) == sum(any(run.entrants[e].player for e in t.entrants.values()) for t in ties if t.score)
    assert still_in(run.tournament) == [run.tournament.champion]


def test_a_round_robin_that_ends_level_goes_to_a_play_off(player):
    run = start(player, "Round robin", seed=2, Entrants=3, People=2, Best_of=1)
    steps.play_to_the_end(player)
    league = run.tournament
    met = [tuple(sorted(tie.entrants.values())) for stage in league.stages[: league.rounds] for tie in stage]
    assert sorted(met) == list(combinations(range(3), 2))
    assert [standing.wins for standing in league.standings] == [1, 1, 1]
    assert (league.standings[0].entrant, league.standings[0].tie_break) == (league.champion, "play-off")
    player.choose("Ceremony")
    assert player.screen_name == "CeremonyScene"


def test_watching_or_skipping_gives_the_same_results():
    def scores(how):
        player = Player()
        run = start(player, "Round robin", Entrants=3, People=0, Read_the_Guard="On", AI="Easy")
        while how != "skip" and steps.next_offer(player) != "Ceremony":
            player.choose("Watch")
            if how == "watch":
                steps.fight(player)
                player.choose("Continue")
            else:
                steps.rush(player, lambda: steps.in_a_fight(player) and player.scene.match.bouts)
                steps.rush(player, lambda: len(player.scene.match.bouts[0].events) > 1)
                player.tap("return")
        steps.play_to_the_end(player)
        player.choose("Ceremony")
        return run.progress.scores

    assert scores("skip") == scores("watch") == scores("watch a little")


def give_seat(player, name):
    """Choose that monk for the lobby's seat that has the cursor."""
    player.tap("return")
    player.until(lambda: player.scene.chosen(Side.A).name == name or player.tap("right"), limit=10)
    player.tap("return")


def test_any_seat_takes_a_saved_monk_and_twins_are_told_apart(player):
    steps.save_monks(player, ["Mine"])
    player.choose("Party", "Bracket", "Choose monks")
    give_seat(player, "Mine")
    player.tap("right")
    give_seat(player, "Mine")
    player.choose("Start")
    people = sorted((e.player, e.character.name) for e in player.scene.run.entrants if e.player)
    assert people == [(1, "Mine"), (2, "Mine 2")]


def test_a_dealt_monk_gives_way_when_somebody_chooses_him(player):
    player.choose("Party", "Bracket")
    steps.set_to(player, Entrants=12)
    player.tap("tab")
    dealt = [entrant.character.name for entrant in player.scene.entrants]
    give_seat(player, dealt[-1])
    names = [entrant.character.name for entrant in player.scene.entrants]
    assert names[:-1] == [dealt[-1], *dealt[1:-1]]
    assert len(set(names)) == len(dealt) == 12
    assert not any(name.endswith("2") for name in names)
