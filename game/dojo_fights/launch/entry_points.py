"""Everything that is loaded by name: modes, openers of dropped files, readers of replays, and saved formats.

None is imported at the start, so that the title comes up at once and commands start without pygame.
"""

import pkgutil
from dataclasses import dataclass
from typing import Any

IMPORTS_UNDER_WAY: list[Any] = []  # Futures, from `preload.py`.


@dataclass(frozen=True)
class EntryPoint:
    """A function or constant, named as `module:name` within `dojo_fights`."""

    target: str

    @property
    def module(self) -> str:
        return f"dojo_fights.{self.target.partition(':')[0]}"

    def load(self) -> Any:
        while IMPORTS_UNDER_WAY:  # Two threads that import the same packages can each find the other's half made.
            IMPORTS_UNDER_WAY.pop().exception()
        return pkgutil.resolve_name(f"dojo_fights.{self.target}")

    def __call__(self, *arguments: object) -> Any:
        return self.load()(*arguments)


# Each takes the `App`. Screens open them through `App.start_mode`, so that no mode imports another.
MODES = {
    "quick": EntryPoint("modes.quick.mode:start_quick_fight"),
    "versus": EntryPoint("modes.quick.mode:start_versus"),
    "tournament": EntryPoint("modes.tournament.mode:start_tournament"),
    "trophies": EntryPoint("modes.tournament.mode:start_trophies"),
    "campaign": EntryPoint("modes.campaign.mode:start_campaign"),
    "records": EntryPoint("modes.campaign.mode:start_records"),
    "party": EntryPoint("modes.party.mode:start_party"),
    "court": EntryPoint("modes.court.mode:start_court"),
    "court_lesson": EntryPoint("modes.court.academy.mode:start_lessons"),
    "court_lab": EntryPoint("modes.court.academy.mode:start_lab"),
    "builder": EntryPoint("modes.builder.mode:start_builder"),
    "academy": EntryPoint("modes.academy.mode:start_academy"),
    "tours": EntryPoint("modes.tours.mode:start_tours"),
    "unarmed_tour": EntryPoint("modes.academy.tour:start_tour"),
    "wuxia_tour": EntryPoint("modes.court.academy.mode:start_tour"),
    "players": EntryPoint("setup.players.list_screen:open_players"),
    "replays": EntryPoint("modes.replay_browser.mode:start_replays"),
    "attract": EntryPoint("modes.attract.screen:start_attract"),
    "options": EntryPoint("screens.options:open_options"),
}

# By the kind of file. Each takes the `App` and a path.
DROP_OPENERS = {
    "map": EntryPoint("modes.arena_preview.screen:open_dropped"),
    "replay": EntryPoint("modes.replay_browser.mode:open_dropped"),
    "encounter": EntryPoint("modes.court.dropped:open_encounter"),
    "fighters": EntryPoint("modes.court.dropped:import_fighters"),
    "monks": EntryPoint("modes.builder.mode:open_dropped"),
}

# By the rule system that a replay names. Each takes the file's `match`, and returns a `Replay`.
REPLAY_READERS = {
    "unarmed": EntryPoint("fights.unarmed.replay.record:read"),
    "wuxia": EntryPoint("fights.armed.replay:read"),
}

# Every file that the game saves, apart from replays. Each is a `Format`, or a dict of them.
SAVED_FORMATS = {
    "settings": EntryPoint("data.settings:SETTINGS"),
    "window": EntryPoint("system.placement:WINDOW_PLACE"),
    "monks": EntryPoint("data.saved_monks:MONKS"),
    "records": EntryPoint("data.records:RECORDS"),
    "rivals": EntryPoint("data.beaten_rivals:BEATEN_RIVALS"),
    "streaks": EntryPoint("data.streaks:STREAKS"),
    "arenas": EntryPoint("arena.catalogue:REMEMBERED"),
    "dice": EntryPoint("replays.tally:TALLY"),
    "tournament": EntryPoint("competitions.tournament_run:SOLO_TOURNAMENT"),
    "cup": EntryPoint("modes.tournament.saves:CUP"),
    "daily_cup": EntryPoint("modes.tournament.saves:DAILY_CUP"),
    "trophies": EntryPoint("modes.tournament.saves:SHELF"),
    "party": EntryPoint("competitions.tournament_run:PARTY_TOURNAMENTS"),
    "draft": EntryPoint("modes.party.draft_run:DRAFT"),
    "king": EntryPoint("modes.party.ring_runs:KING"),
    "survival": EntryPoint("modes.party.ring_runs:SURVIVAL"),
    "players": EntryPoint("data.player_book:PLAYERS"),
    "night": EntryPoint("data.night:NIGHT"),
    "campaign": EntryPoint("modes.campaign.saves:CAMPAIGN"),
    "academy": EntryPoint("data.lesson_progress:PROGRESS"),
    "court": EntryPoint("fights.armed.preferences:PREFERENCES"),
    "fighters": EntryPoint("data.saved_fighters:FIGHTERS"),
    "court_tournament": EntryPoint("modes.court.knockout:TOURNAMENT"),
}


def saved_formats() -> list[Any]:
    loaded = [entry.load() for entry in SAVED_FORMATS.values()]
    return [each for found in loaded for each in (found.values() if isinstance(found, dict) else [found])]
