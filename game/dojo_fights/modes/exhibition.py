"""One match for its own sake: a quick fight against the AI, or hot-seat versus."""

from collections.abc import Collection
from functools import partial

from dojo_fights import saved_monks
from dojo_fights.app import App
from dojo_fights.fight.bill import Bill, Series
from dojo_fights.fight.result import ResultScene
from dojo_fights.fight.scene import FightScene, announce_fight
from dojo_fights.roster import Character
from dojo_fights.scenes.select import SelectScene
from dojo_fights.ui.menu import Button
from dojo_rules import Matchup, Side
from dojo_rules.formats.match import Match


def start_quick_fight(app: App) -> None:
    _select(app, "Quick fight", {Side.A: "YOU", Side.B: "CPU"}, [Side.A])


def start_versus(app: App) -> None:
    _select(app, "Versus", {Side.A: "1P", Side.B: "2P"}, list(Side))


def _select(app: App, title: str, tags: dict[Side, str], humans: Collection[Side]) -> None:
    def fight(a: Character, b: Character) -> None:
        bill = Bill(a, b, humans, title)
        announce_fight(app, bill, _new_series(app, bill), partial(_show_result, select))

    select = SelectScene(app, title, saved_monks.everyone(app.store), tags, fight)
    app.push(select)


def _new_series(app: App, bill: Bill) -> Series:
    # The dice run on from the last match, so a rematch never repeats them.
    return Series(Match(Matchup(bill.a.monk, bill.b.monk, app.settings.rules), app.dice))


def _show_result(select: SelectScene, fight: FightScene) -> None:
    app = fight.app

    def rematch() -> None:
        app.replace(FightScene(app, fight.bill, _new_series(app, fight.bill), partial(_show_result, select)))

    buttons = [
        Button("Rematch", rematch),
        Button("Change monks", partial(app.back_to, select)),
        Button("Title", app.home),
    ]
    app.push(ResultScene(fight, buttons))
