"""Entering results on the night's scoreboard, and in the players' records against each other."""

import time

from dojo_fights.data.night import NIGHT, Contest
from dojo_fights.data.player_book import PLAYERS
from dojo_fights.data.players import NamedPlayer
from dojo_fights.fights.unarmed.fight_setup import FightSetup
from dojo_fights.system.storage.store import Store
from dojo_rules import Side


def count_match(store: Store, contest: Contest, fight: FightSetup, winner: Side, real_dice: bool = False) -> None:
    """A match with real dice counts for the night, but not for head-to-head records."""
    if not (players := fight.players):
        return
    now, monks = int(time.time()), {side: fight.character(side) for side in players}
    store[NIGHT].change(lambda night: night.with_match(now, contest, players, winner).showing(players, monks))
    if len(players) == len(Side) and not real_dice and not any(player.is_guest for player in players.values()):
        store[PLAYERS].change(lambda book: book.with_win(players[winner].number, players[winner.other].number))


def count_title(store: Store, contest: Contest, player: NamedPlayer | None) -> None:
    if player:
        now = int(time.time())
        store[NIGHT].change(lambda night: night.with_title(now, contest, player))
