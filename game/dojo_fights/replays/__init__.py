"""Replays: keeping matches, watching them again and making GIFs of them. docs/replays.md gives the file format.

The file, the shelf, the dice tally, the viewer and the GIF export know no rule system. One plugs in like this:

1. Name a module in `files.SYSTEMS`. It is imported only when a file of that system is met, and must not import pygame
   at its top, because `dojo replay --json` checks files without it.
2. Give the module `read(data: object) -> Replay`. `data` is what `Replay.to_data` wrote: fighters with their looks,
   rules, choices and the dice themselves. `read` fights it all again, and raises a `RulesError` (`DataError`) that
   names the first thing wrong. It refuses a match that is unfinished, has dice to spare or is past the system's own
   limit of length, so that nothing can fail or hang later. Pass the music's name through `replay.shipped`.
3. Return an object that has what `replay.Replay` lists: a `Card` for the shelf, its dice, its printed forms and a
   `Reel`, which is the live fight's own director cut into steps. `unarmed/` is the example to follow.
4. Call `shelf.keep(app.store, replay)` once, at the moment that the rules decide the match. It writes the file and
   counts the dice, and reports trouble itself. `viewer.watch(app, replay)` opens the viewer over any screen.
"""
