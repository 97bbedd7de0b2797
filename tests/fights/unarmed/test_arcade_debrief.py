from dojo_fights.fights.unarmed.debrief.arcade_cards import verdict_cards
from dojo_fights.fights.unarmed.debrief.screen import DebriefScene
from dojo_rules import Side
from tests.tours.arcade_debrief import wasteful_match


def test_the_debrief_tells_of_reading_being_read_and_chi(player):
    record = wasteful_match()
    _, readable, chi = verdict_cards(record, Side.A, record.review.moments[0])
    assert "stronger limb" in readable.text and not chi.good
    _, readable, chi = verdict_cards(record, Side.B, record.review.moments[0])
    assert readable.good and chi.figure == "NONE"
    player.app.push(debrief := DebriefScene(player.app, record))
    player.tap("down")
    assert record.review.moments[debrief.cursor].wastes
    player.tap("g")
    assert (debrief.side, debrief.slips) == (Side.B, [])
