"""The seats of an armed fight, and the prompts that the AI answers for a person."""

from collections.abc import Collection
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.fights.armed.preferences import PREFERENCES, Topic
from dojo_fights.screens.dialog import Dialog
from dojo_fights.ui.menu import Button, Setting
from dojo_rules import Side
from dojo_rules.seats import Seat, Seats
from dojo_rules.wuxia import Ask, Fight, Prompt, best_choice, prompts
from dojo_rules.wuxia.ai import WuxiaAiSeat
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.obvious import obvious_choice

_TOPICS = {
    Ask.ACTION: Topic.ACTION,
    Ask.RIVER: Topic.RIVER,
    Ask.DEFENCE: Topic.DEFENCE,
    Ask.POWER: Topic.POWER,
    Ask.AURA: Topic.AURA,
    Ask.COLOUR: Topic.COLOUR,
    Ask.SPEECH: Topic.FAREWELL,
    Ask.MERCY: Topic.FAREWELL,
}
_WORDS = {
    Topic.ACTION: ("Actions", "What to do with each turn."),
    Topic.TURN_END: ("Ending a turn", "After the full action, unless a free one is worth taking."),
    Topic.INITIATIVE: ("River: initiative", "Keep, Bank or Unleash when rolling for the order of turns."),
    Topic.RIVER: ("River: other rolls", "Keep, Bank or Unleash on every other roll."),
    Topic.DEFENCE: ("Defence", "Dodge or Block, with kung fu or without."),
    Topic.POWER: ("Kung fu on damage", "Whether to spend chi on a blow that has hit."),
    Topic.AURA: ("Aura", "How much to spend against a blow."),
    Topic.COLOUR: ("Stopped chi", "Which colour a wound stops."),
    Topic.FAREWELL: ("Last words, mercy", "Speeches by the Dying, and tending them afterwards."),
}


class AssistedSeat(Seat[Prompt]):
    """A person, for whom the AI answers the kinds of prompt that he has made automatic."""

    def __init__(self, app: App, fight: Fight) -> None:
        self._preferences, self._fight = app.store[PREFERENCES], fight

    def answer(self, prompt: Prompt) -> str | None:
        index = automatic_choice(self._fight, prompt, self._preferences.value.automatic)
        return None if index is None else prompt.options[index].key


def seats_for(app: App, fight: Fight, humans: Collection[Side]) -> Seats[Prompt]:
    return {side: AssistedSeat(app, fight) if side in humans else WuxiaAiSeat(fight) for side in Side}


def automatic_choice(fight: Fight, prompt: Prompt, automatic: Collection[Topic]) -> int | None:
    """The option to take without asking, or None if the player must be asked."""
    if prompt.kind is Ask.DICE:
        return None
    best = partial(best_choice, fight.setup, fight.now, prompt)
    initiative = prompt.check is not None and prompt.check.purpose is Purpose.INITIATIVE
    if (Topic.INITIATIVE if initiative else _TOPICS[prompt.kind]) in automatic:
        return best()
    if prompt.kind is Ask.DEFENCE and prompt.check and prompt.check.weapon is None:
        return best()  # The two answers to words differ only in their odds.
    if (plain := obvious_choice(fight.setup, fight.now, prompt)) is not None:
        return plain
    # Ending the turn is offered first only once the full action is spent.
    if prompt.kind is Ask.ACTION and isinstance(prompt.options[0], prompts.Pass):
        only_talk = all(isinstance(leaf, prompts.Jeer | prompts.TrivialTask) for leaf in _actions(prompt)[1:])
        if only_talk or (Topic.TURN_END in automatic and best() == 0):
            return 0
    return None


def _actions(prompt: Prompt) -> list[prompts.Option]:
    return [leaf for one in prompt.options for leaf in (one.actions if isinstance(one, prompts.SubMenu) else [one])]


def open_automatic(app: App) -> None:
    document = app.store[PREFERENCES]

    def setting(topic: Topic) -> Setting:
        label, hint = _WORDS[topic]
        return Setting(
            label,
            lambda: "Automatic" if topic in document.value.automatic else "Ask me",
            lambda _: document.change(lambda preferences: preferences.toggling(topic)),
            hint,
        )

    app.push(Dialog(app, "Prompts", [*map(setting, Topic), Button("Done", app.pop)], width=280))
