"""Replays: keeping matches, watching them again and making GIFs of them. docs/formats.md gives the file format.

The file, the store, the dice tally, the viewer and the GIF export know no rule system. One plugs in like this:

1. Name its reader in `entry_points.REPLAY_READERS`. The module is imported only when a file of that system is met, and
   must not import pygame at its top, because `dojo replay --json` checks files without it.
2. Give the module `read(data: object) -> Replay`. `data` is what `Replay.to_data` wrote: fighters with their looks,
   rules, choices and the dice themselves. `read` fights it all again, and raises a `RulesError` (`DataError`) that
   names the first thing wrong. It refuses a match that is unfinished, has dice to spare or is past the system's own
   limit of length, so that nothing can fail or hang later. Pass the music's name through `replay.shipped`.
3. Return an object that has what `replay.Replay` lists: a `ReplayCard` for the list, its dice, its printed forms and a
   `Timeline`, which is the live fight's own director cut into steps. `fights/unarmed/replay` is the example.
4. Call `replay_store.keep(app.store, replay)` once, as the rules decide the match. It writes the file,
   counts the dice, and reports trouble itself. `viewer_screen.watch(app, replay)` shows it over any screen.
"""
