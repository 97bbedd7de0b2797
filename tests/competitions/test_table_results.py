import pytest

from dojo_fights.competitions.tournament_progress import Score, System
from dojo_fights.competitions.tournament_run import TournamentRun
from dojo_fights.competitions.tournament_screen import TournamentScene
from dojo_fights.data import wuxia_content
from dojo_fights.fights.armed.preferences import PREFERENCES
from dojo_fights.modes.court.knockout import TOURNAMENT, Knockout, draw_lots
from dojo_fights.modes.court.knockout_host import CourtTournament
from tests.modes.party import steps
from tests.tours.brackets import SLOT, begin, record


@pytest.mark.parametrize("system", System)
def test_any_open_match_is_recorded_saved_and_taken_back(player, system):
    run = begin(player, system, 4)
    before = run.progress
    player.choose("Record a result")
    player.tap("tab", "right", "down", "return")
    steps.next_offer(player)
    saved = player.app.store[SLOT].reload()
    assert saved.scores == (Score(1, 1, 2, at_table=True),)
    assert TournamentRun(saved).tournament.stages == run.tournament.stages
    player.choose("Take back")
    assert player.app.store[SLOT].reload() == before
    assert len(run.tournament.open_ties) == 2
    assert "Take back" not in player.labels()


def test_a_fought_match_cannot_be_taken_back(player):
    run = begin(player, System.DOUBLE_ELIMINATION, 3)
    record(player)
    steps.play_to_the_end(player)
    assert player.labels() == ["Ceremony"]
    assert [score.at_table for score in run.progress.scores[:2]] == [True, False]
    player.choose("Ceremony")
    assert player.screen_name == "CeremonyScene"


def test_an_armed_tournament_won_at_the_table_is_not_counted(player):
    run = CourtTournament(player.app, draw_lots(3, [wuxia_content.heroes()[0].fighter]))
    player.app.push(TournamentScene(player.app, run))
    player.choose("Record a result")
    player.tap("tab", "return")
    steps.next_offer(player)
    assert Knockout(player.app.store[TOURNAMENT].reload()).tournament.stages == run.tournament.stages
    player.choose("Take back")
    assert player.app.store[TOURNAMENT].reload().winners == ()
    (me,) = run.players
    while tie := run.next_tie:
        player.choose("Record a result")
        player.tap(*["right"] * (tie.side_of(me) == "b"), "return")
        steps.next_offer(player)
    before = player.app.store[PREFERENCES].value
    player.choose("Ceremony")
    assert (run.tournament.champion, player.app.store[PREFERENCES].value) == (me, before)
