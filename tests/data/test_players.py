import pytest

from dojo_fights.data.night import Contest, Night
from dojo_fights.data.player_book import PlayerBook
from dojo_fights.data.players import Device, NamedPlayer, PlayerColour, colours_for, keys_for
from dojo_rules import Side

BOOK = PlayerBook().adding(1, "Zoë").adding(2, "Sam").adding(3, "Ana")
ZOE, SAM, ANA = BOOK.players
HOUR = 3600


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ZOE\u0308", "already a player called Zoë"),
        ("s a m", "already a player called Sam"),
        ("\u200b", "needs a name"),
        ("guest 2", "no name"),
        ("CPU", "no name"),
        ("Bartholomew", "at most 10"),
    ],
)
def test_a_name_that_would_confuse_is_refused(name, cause):
    assert cause in BOOK.objection(name)
    assert BOOK.adding(4, name) == BOOK


def test_a_player_who_takes_another_seat_changes_places():
    book = BOOK.seating(0, ZOE).seating(1, SAM).seating(3, ANA).seating(0, ANA)
    assert [player.name for player in book.line_up(5)] == ["Ana", "Sam", "Guest 3", "Zoë", "Guest 5"]


@pytest.mark.parametrize(
    ("left", "right", "keys_of_the_left"),
    [
        (Device.ANY, Device.ANY, Side.A),
        (Device.ANY, Device.LEFT_KEYS, Side.B),
        (Device.RIGHT_KEYS, Device.RIGHT_KEYS, Side.B),
        (Device.LEFT_KEYS, Device.FIRST_PAD, Side.B),
        (Device.SECOND_PAD, Device.FIRST_PAD, Side.B),
    ],
)
def test_two_people_never_share_controls(left, right, keys_of_the_left):
    players = {
        side: NamedPlayer(1, "A", PlayerColour.RED, device=d) for side, d in zip(Side, (left, right), strict=True)
    }
    assert keys_for(players) == {Side.A: keys_of_the_left, Side.B: keys_of_the_left.other}


@pytest.mark.parametrize("colour", PlayerColour)
def test_the_two_sides_never_share_a_colour(colour):
    player = NamedPlayer(1, "A", colour)
    for sides in ([Side.A], [Side.B], list(Side)):
        colours = colours_for(dict.fromkeys(sides, player))
        assert colours[sides[0]] is colour is not colours[sides[0].other]


def test_the_night_scores_people_above_the_ai_and_equals_share_a_rank():
    night = Night().with_match(HOUR, Contest.VERSUS, {Side.A: ZOE, Side.B: SAM}, Side.A)
    for _ in range(2):
        night = night.with_match(HOUR, Contest.SURVIVAL, {Side.A: ANA}, Side.A)
    assert [(rank, score.player, score.total) for rank, score in night.table] == [(1, ZOE, 2), (1, ANA, 2), (3, SAM, 0)]


@pytest.mark.parametrize(("hours", "players"), [(12, 2), (13, 1)])
def test_a_long_break_begins_a_new_night(hours, players):
    night = Night().with_title(0, Contest.KING, ZOE).with_title(hours * HOUR, Contest.KING, SAM)
    assert len(night.scores) == players
