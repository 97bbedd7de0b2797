"""A night of five named players over three modes, and the screens that look after players."""

from tests.modes.party import steps

NAMES = ("Sam", "Ana", "Zoë", "李小龍", "W" * 10)


def tour(player):
    player.app.change_settings(tips=False)
    for part in (_naming, _versus, _bracket, _king, _final_table):
        for name in part(player):
            player.wait(0.4)
            yield name
        player.app.home()


def _naming(player):
    player.choose("Your dojo")
    yield "title-group"
    player.tap("escape")
    player.choose("Party", "Scoreboard")
    yield "no-scores"
    player.app.home()
    player.choose("Players")
    yield "no-players"
    steps.name_players(player, NAMES[0])
    steps.set_to(player, Colour="Green", Controls="Right keys")
    player.choose("Favourite monk")
    player.tap("down", "return")
    yield "changing-a-player"


def _versus(player):
    player.choose("Versus")
    player.tap("tab")
    yield "who-is-on-the-left"
    steps.name_players(player, *NAMES[:2])
    steps.set_terms(player, seed=7, Loser_moves_a_point="On")
    yield "versus-named"
    player.tap("h")
    yield "versus-terms"
    player.tap("escape", "f", "return")
    while steps.fight(player) and player.screen_name == "PointMoveScene":
        player.choose("Take from", "Give to")
        yield "moving-a-point"
        player.choose("Next round")
    yield "versus-result"


def _bracket(player):
    player.choose("Party", "Bracket")
    steps.set_to(player, Entrants=5, People=5, Elimination="Double", Best_of=1)
    player.choose("Who plays")
    steps.name_players(player, *NAMES)
    yield "lobby-of-five"
    player.choose("Start")
    yield "called-up"
    steps.play_to_the_end(player)
    player.choose("Ceremony")


def _king(player):
    player.choose("Party", "King of the ring")
    steps.set_to(player, Crown_at=2)
    player.tap("g")
    player.choose("Start", "Fight")
    steps.rush(player, lambda: steps.in_a_fight(player) and player.scene.asked)
    yield "named-plates"
    steps.fight(player)
    player.choose("Continue")
    yield "king-called-up"
    player.app.home()
    player.choose("Party", "King of the ring")
    yield "king-continue"
    player.choose("Continue")
    steps.play_to_the_end(player)
    player.choose("Ceremony")


def _final_table(player):
    player.choose("Party", "Scoreboard")
    yield "tonight"
    player.choose("End the night", "End it")
    player.wait(2.5)
    yield "winner-of-the-night"
    player.choose("Final table")
    yield "final-table"
    player.app.home()
    player.choose("Players")
    player.tap("down")
    yield "head-to-head"
