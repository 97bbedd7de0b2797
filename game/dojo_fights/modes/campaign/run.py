"""A campaign being played: every decision goes through here, and so is saved before anything shows its result."""

from collections.abc import Callable

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.records import RECORDS
from dojo_fights.modes.campaign.saves import CAMPAIGN
from dojo_rules.campaign import Campaign, Decision, MeetView, Records, Stop

ALL_SAVED = "Nothing is lost: the campaign is saved after every choice and every strike."
NOT_SAVED = "The campaign could not be saved. It is kept only until the game is closed."


class CampaignRun:
    def __init__(self, app: App, campaign: Campaign, screen_for: Callable[["CampaignRun"], Scene]) -> None:
        self.app, self.campaign, self._screen_for = app, campaign, screen_for
        self.view, self.summary = campaign.view(), campaign.summary()
        self._save()
        self._unlock()

    @property
    def here(self) -> Stop:
        assert self.view.here
        return self.view.here

    @property
    def meet_view(self) -> MeetView:
        assert self.view.meet_view
        return self.view.meet_view

    @property
    def records(self) -> Records:
        return self.app.store[RECORDS].value

    def decide(self, decision: Decision) -> None:
        self.campaign.apply(decision)
        self._take_in()

    def follow_bout(self) -> None:
        """A bout's choices reach the campaign through its match, and are saved like any other decision."""
        self.campaign.match.listeners.append(self._take_in)

    def go(self, decision: Decision) -> None:
        """Decide, and leave for the screen that follows."""
        self.decide(decision)
        self.show()

    def show(self) -> None:
        self.app.replace(self._screen_for(self))

    def record(self, name: str) -> None:
        """Enter the finished campaign in the records. Its save goes only when they are safe."""
        if self.app.store[RECORDS].change(lambda records: records.after(self.summary, name)):
            self.app.store[CAMPAIGN].save(None)

    def _take_in(self) -> None:
        before, self.summary, self.view = self.summary, self.campaign.summary(), self.campaign.view()
        self._save()
        if (self.summary.wins, self.summary.scrolls) != (before.wins, before.scrolls):
            self._unlock()

    def _unlock(self) -> None:
        """At once, so that giving the campaign up takes nothing away."""
        if (summary := self.summary).wins:
            self.app.store[RECORDS].change(lambda records: records.unlocking(summary))

    def _save(self) -> None:
        self.leaving_costs = ALL_SAVED if self.app.store[CAMPAIGN].save(self.campaign.to_data()) else NOT_SAVED
