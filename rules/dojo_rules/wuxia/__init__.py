"""The wuxia rules: armed fights between two sides on one lane. docs/wuxia.md gives the rules themselves.

The names in `__all__` are public (docs/library.md). The submodules are private, and the rest of this is about them.

    fight = Fight(setup, SeededDice(7))
    show(fight.events)                      # A fight starts at once and runs to its first prompt.
    while prompt := fight.prompt:
        index = best_choice(fight.setup, fight.now, prompt)     # Or ask the player of prompt.who.
        show(fight.choose(index))
    fight.winner

A `Fight` is also a `dojo_rules.seats.Playable`, and `WuxiaAiSeat` is its AI.

Setup (`setup`). The entrants, the level that ends the fight, an optional escort and the tunable numbers. A fighter
is named everywhere by `who`, his index in `setup.entrants`. `setup.casting(a, b)` swaps fighters in, and
`Loadout.equip` re-arms one within a `Budget`. `edition` says which rules and AI apply, from 1 to `EDITION`.

Prompts (`prompts`). One is pending until the fight is over, and always has two options or more. `Ask` lists the option
types of each kind of prompt; each option holds the figures to show. Actions are a tree: choosing a `SubMenu` returns no
events and opens a prompt of its options followed by `Back`, and `SubMenu.actions` lists all that it leads to. A menu
of one option is replaced by that option, so any action can appear at the top. An attack or treatment includes the walk
that brings it into reach. To make a kind of prompt automatic, answer it with `best_choice`; River prompts can be told
apart by `prompt.check.purpose`. A fight without dice also puts a DICE prompt before every roll. That has no options:
`enter` answers it, and so does the key `dice_key(faces)`.

Events (`events`). Each has `after`, an immutable `Snapshot` of everything visible once it has happened, so a screen
that lags draws `event.after`, and `fight.opening` before the first. Every roll is `DiceRolled`, perhaps a River
prompt, then `RollSettled` (twice if it both banks and unleashes). A round, with optional events in brackets:

    RoundBegan, a roll each, OrderSet, turns, [Stalled], extra turns, RoundEnded
    turn    TurnBegan, then any of Waited, Moved, WeaponsChanged, GuardSet, WayBarred, Jeered and those below
    attack  [Moved] [TechniqueUsed] AttackBegan, roll, [TechniqueUsed] roll, AttackResolved, [bare-block DamageTaken]
    hit     [TechniqueUsed] roll, [AuraSpent, roll] DamageTaken [LevelChanged] [ColourStopped or StatusChanged]
    shame   Shaken [StatusChanged], after a poem or cowing succeeds
    other   roll, then Moved, Treated, TaskTried or SpeechGiven
    barred  roll, roll, PassageTried, before any Moved
    end     FightDecided, last words and treatment of the Dying or PhysicianCame, SceneEnded

Records. `to_data(fight.setup)`, `fight.choices` and `fight.rolls` are plain JSON and determine the fight:
`Fight.replay(from_data(Setup, data), choices, rolls, then=dice)` rebuilds it, finished or not. To step through a
record, give `Fight` a `ForcedDice(rolls)` and call `choose_key`. Whatever the rules refuse raises `RulesError`.
"""

from dojo_rules.wuxia.ai import best_choice, play_out
from dojo_rules.wuxia.events import AttackResolved, DamageTaken, DiceRolled, FightDecided
from dojo_rules.wuxia.fight import Fight
from dojo_rules.wuxia.fighter import Fighter
from dojo_rules.wuxia.figures import hit_chance, score
from dojo_rules.wuxia.prompts import Ask, Prompt
from dojo_rules.wuxia.sets import damage_dice
from dojo_rules.wuxia.setup import Setup
from dojo_rules.wuxia.sheets import read_fighter, read_setup

__all__ = [
    "Ask",
    "AttackResolved",
    "DamageTaken",
    "DiceRolled",
    "Fight",
    "FightDecided",
    "Fighter",
    "Prompt",
    "Setup",
    "best_choice",
    "damage_dice",
    "hit_chance",
    "play_out",
    "read_fighter",
    "read_setup",
    "score",
]
