"""The ways into an exhibition match."""

from dojo_fights.app.app import App
from dojo_fights.competitions.exhibition import ExhibitionSelect, VersusSelect
from dojo_rules import Side


def start_quick_fight(app: App) -> None:
    app.push(ExhibitionSelect(app, "Quick fight", [Side.A]))


def start_versus(app: App) -> None:
    app.push(VersusSelect(app))
