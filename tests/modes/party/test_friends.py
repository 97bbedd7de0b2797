"""Named players, their seats and the night's score, through the screens."""

from collections import Counter

import pygame
import pytest

from dojo_fights.data.characters import built_in
from dojo_fights.data.night import NIGHT, Contest
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.players import Device
from dojo_fights.data.streaks import STREAKS
from dojo_fights.launch.entry_points import REPLAY_READERS
from dojo_fights.replays import replay_store
from dojo_fights.replays.files import load
from dojo_fights.system.storage.store import Store
from dojo_fights.ui import theme
from dojo_fights.ui.text import text_width
from dojo_fights.widgets.bracket_chart import starred
from dojo_fights.widgets.meet_board import draw_board
from dojo_rules import Side
from tests.modes.party import steps

FIVE = ("Sam", "Ana", "Zoë", "李小龍", "{0} [b]%s")


def saved(file_format):
    return Store(pytest.fail)[file_format].value


def versus(player, *names, **terms):
    player.choose("Versus")
    player.tap("tab")
    steps.name_players(player, *names)
    steps.set_terms(player, **{"Best_of": 1, **terms})
    player.tap("f", "return")
    return steps.fight(player)


def change(player, name, /, **changes):
    file = player.app.store[PLAYERS]
    (number,) = (each.number for each in file.value.players if each.name == name)
    file.change(lambda book: book.changing(number, **changes))


def test_a_night_of_five_over_three_modes_adds_up(player):
    fights = [versus(player, *FIVE[:2])]
    player.choose("Title", "Party", "Bracket")
    steps.set_to(player, Entrants=5, People=5, Elimination="Double", Best_of=1)
    player.choose("Who plays")
    steps.name_players(player, *FIVE)
    player.choose("Start")
    assert ", you're up, on the left; " in player.scene.menu.hint
    bracket = steps.play_to_the_end(player)
    player.choose("Ceremony", "Title", "Party", "King of the ring")
    steps.set_to(player, Crown_at=2)
    player.choose("Start")
    ring = steps.play_to_the_end(player)
    player.choose("Ceremony", "Title", "Party", "Scoreboard")

    def winner(fight):
        return fight.setup.tag(fight.match.winner)

    assert len(bracket) in (8, 9)
    beaten = Counter((winner(f), f.setup.tag(f.match.winner.other)) for f in fights + bracket + ring)
    points = Counter(dict.fromkeys(FIVE, 0))
    points.update([name for (name, _), wins in beaten.items() for _ in range(2 * wins)])
    points.update([winner(bracket[-1]), winner(ring[-1])] * 3)
    assert {score.player.name: score.total for _, score in player.scene.table} == dict(points)
    book = saved(PLAYERS)
    assert {(book.find(w.winner).name, book.find(w.loser).name): w.count for w in book.wins} == dict(beaten)

    player.choose("End the night", "End it", "Final table")
    assert player.scene.headline == f"{points.most_common(1)[0][0]} wins the night"
    player.app.home()
    versus(player, "Guest", "Sam")
    assert [score.wins + score.losses for score in saved(NIGHT).scores] == [1, 1]
    assert saved(PLAYERS).wins == book.wins


def test_guests_need_no_typing_and_score_for_the_night(player):
    player.choose("Versus")
    player.tap("f", "return")
    fight = steps.fight(player)
    best = saved(NIGHT).table[0][1]
    assert (best.player.name, best.points) == (fight.setup.tag(fight.match.winner), {Contest.VERSUS: 2})
    assert best.player.name.startswith("Guest")


def test_a_quick_fight_is_not_part_of_the_night(player):
    player.tap("return", "return")
    steps.fight(player)
    assert saved(NIGHT).scores == ()


def test_real_dice_count_for_the_night_but_not_for_good(player):
    versus(player, "Sam", "Ana", Dice="Real")
    assert (sum(score.wins for score in saved(NIGHT).scores), saved(PLAYERS).wins) == (1, ())


def test_a_replay_keeps_names_and_colours(player):
    fight = versus(player, *FIVE[-2:])
    replay = load(replay_store.entries(player.app.store)[0].path, REPLAY_READERS)
    assert replay.card.notes[0] == "李小龍 v {0} [b]%s"
    assert [replay.setup.colours(side) for side in Side] == [fight.setup.colours(side) for side in Side]


def test_a_player_brings_his_monk_and_keeps_his_controls_on_either_side(player):
    player.choose("Versus")
    select = player.scene
    player.tap("tab")
    steps.name_players(player, "Sam", "Ana")
    change(player, "Sam", monk="Da Fu", device=Device.RIGHT_KEYS)
    player.step()
    player.tap("return")
    assert (select.chosen(Side.A).name, [cursor.ready for cursor in select.cursors.values()]) == (
        "Da Fu",
        [True, False],
    )
    player.tap("f")
    assert steps.fight(player).setup.keys_of(Side.A) is Side.B


def test_renaming_keeps_the_records_and_removing_drops_them(player):
    versus(player, "Sam", "Ana")
    player.choose("Title", "Players")
    steps.name_players(player, "Sam")
    player.choose("Rename")
    player.type("ANA")
    player.tap("return")
    assert player.scene.complaint == "There is already a player called Ana."
    player.type("ïs")
    player.tap("return")
    book = saved(PLAYERS)
    assert ([each.name for each in book.players], sum(book.head_to_head(*book.players))) == (["ANAïs", "Ana"], 1)
    player.choose("Remove", "Remove")
    book = saved(PLAYERS)
    assert ([each.name for each in book.line_up(2)], book.wins) == (["Guest 1", "Ana"], ())
    assert [score.player.name for score in saved(NIGHT).scores] == ["Ana"]


@pytest.mark.parametrize("way", [("Versus",), ("Party", "King of the ring")], ids=["versus", "party"])
def test_every_arena_is_open_between_friends_but_not_alone(player, way):
    player.choose(*way)
    if way == ("Versus",):
        steps.set_terms(player, Arena="The Summit")
        player.tap("f", "return")
    else:
        steps.set_to(player, People=6, Arena="The Summit")
        player.choose("Start", "Fight")
    steps.rush(player, lambda: steps.in_a_fight(player))
    assert player.scene.setup.arena == "summit"
    player.app.home()
    player.choose("Quick fight")
    player.tap("return")
    steps.rush(player, lambda: steps.in_a_fight(player))
    assert player.scene.setup.arena == "dojo"


def test_saved_monks_fill_the_seats_but_for_a_special_one(player):
    names = [f"Mine {number}" for number in range(7)]
    steps.save_monks(player, ["Eel"], ev=2)
    steps.save_monks(player, names)
    player.choose("Party", "Bracket", "Seat my saved monks")
    assert [entrant.character.name for entrant in player.scene.entrants] == names


def test_the_seat_picker_opens_on_the_monk_in_the_seat(player):
    player.choose("Party", "Bracket")
    steps.set_to(player, Entrants=16)
    lobby = player.scene
    for seat in (1, 15):  # One of the temple, and a stranger who is in no list.
        player.click(lobby.menu.rects[seat - 16].center)
        assert player.scene.chosen(Side.A).name == lobby.entrants[seat].character.name
        player.tap("escape")


def test_a_monk_with_no_epithet_has_no_comma(player):
    steps.save_monks(player, ["Plain"], epithet="")
    player.choose("Party", "Bracket", "Seat my saved monks", "Choose monks")
    assert player.scene.menu.hint.splitlines()[0] == "Plain"


def seat_three(player, mode):
    player.choose("Party", mode)
    steps.set_to(player, Entrants=3, People=3, **({"Crown_at": 2} if "King" in mode else {"Best_of": 1}))
    player.choose("Who plays")
    steps.name_players(player, "Sam", "Ana", "Kit")
    player.choose("Start")


def remove(player, name):
    player.app.home()
    player.choose("Players")
    steps.name_players(player, name)
    player.choose("Remove", "Remove")


@pytest.mark.parametrize("mode", ["Bracket", "King of the ring"])
def test_a_saved_contest_follows_a_new_name_and_gives_a_removed_players_seat_to_a_guest(player, mode):
    seat_three(player, mode)
    remove(player, "Ana")
    steps.name_players(player, "Ana")  # A namesake is somebody else.
    change(player, "Sam", name="Samira")
    player.app.home()
    player.choose("Party", mode, "Continue")
    last = steps.play_to_the_end(player)[-1]
    names = {score.player.name for score in saved(NIGHT).scores}
    assert "Guest 2" in names and names <= {"Samira", "Guest 2", "Kit"}
    player.choose("Ceremony")
    honours, winner = player.scene.honours, last.match.winner
    assert honours.champion.name == last.setup.tag(winner)
    assert honours.citation.startswith(f"With {last.setup.character(winner).name}")


def test_a_saved_draft_is_offered_under_the_names_of_today(player):
    player.choose("Party", "Snake draft", "Who plays")
    steps.name_players(player, "Sam", "Ana")
    player.choose("Start")
    remove(player, "Ana")
    change(player, "Sam", name="Samira")
    player.app.home()
    player.choose("Party", "Snake draft")
    assert player.scene.message == "One is under way: Samira v Guest 2, in the draft."


def test_a_result_is_entered_under_the_players_names(player):
    seat_three(player, "Round robin")
    player.choose("Record a result")
    assert {player.scene.name_on(side).split(": ")[0] for side in Side} < {"Sam", "Ana", "Kit"}


def test_a_streak_record_names_its_player(player):
    seat_three(player, "King of the ring")
    player.choose("Fight")
    fight = steps.fight(player)
    winner = fight.match.winner
    assert saved(STREAKS).best("king").holder == f"{fight.setup.tag(winner)} ({fight.setup.character(winner).name})"


def test_the_winner_of_the_night_bows_as_the_monk_he_played_and_back_leads_to_the_table(player):
    fight = versus(player, "Sam", "Ana")
    player.choose("Scoreboard", "End the night", "End it")
    assert player.scene.honours.champion.look == fight.setup.character(fight.match.winner).look
    player.until(player.scene.controls)
    player.tap("escape")
    assert player.scene.headline == f"{fight.setup.tag(fight.match.winner)} wins the night"


def test_in_a_narrow_slot_the_star_gives_way_to_the_name(screen):
    room = text_width("Guest 12", theme.WARM)
    assert [starred(name, room, theme.WARM) for name in ("Sam", "Guest 12")] == ["★ Sam", "Guest 12"]


def test_a_long_name_stays_inside_the_meets_board(screen):
    teams = dict.fromkeys(Side, built_in()[:3])

    def left_of_the_board(name):
        screen.fill("black")
        draw_board(screen, teams, {}, dict.fromkeys(Side), None, name)
        return pygame.image.tobytes(screen.subsurface(0, 0, 172, 100), "RGB")

    assert left_of_the_board("W" * 10) == left_of_the_board("Sam")
