"""The campaign's two entries, and the screen for each of its phases."""

from collections.abc import Callable
from functools import partial

from dojo_fights.app import App
from dojo_fights.campaign.audience import GreetingScene, VerdictScene
from dojo_fights.campaign.bout import BoutScene
from dojo_fights.campaign.content import as_character
from dojo_fights.campaign.hall_of_fame import RecordsScene
from dojo_fights.campaign.journey import Journey
from dojo_fights.campaign.land import MapScene
from dojo_fights.campaign.muster import MusterScene
from dojo_fights.campaign.reward import RewardScene
from dojo_fights.campaign.saves import saved_campaign
from dojo_fights.campaign.setup import TITLE, ContinueScene, SetupScene
from dojo_fights.campaign.story import StoryScene
from dojo_fights.campaign.tally import TallyScene
from dojo_fights.campaign.teams import TeamsScene
from dojo_fights.scene import Scene
from dojo_fights.scenes.ceremony import CeremonyScene, Honours
from dojo_fights.ui.menu import Button
from dojo_rules.formats.campaign import Campaign, Page, Phase, Proceed


def start_campaign(app: App) -> None:
    saved, play = saved_campaign(app.store), partial(_play, app)
    app.push(ContinueScene(app, saved, play) if saved else SetupScene(app, play))


def start_records(app: App) -> None:
    app.push(RecordsScene(app))


def _play(app: App, campaign: Campaign) -> None:
    screen = _screen_for(Journey(app, campaign, _screen_for))
    app.home()
    app.push(screen)


def _screen_for(journey: Journey) -> Scene:
    match journey.view.phase:
        case Phase.STORY:
            return StoryScene(journey, TITLE, journey.campaign.content.story, partial(journey.go, Proceed()))
        case Phase.MUSTER:
            return MusterScene(journey)
        case Phase.ROUTE:
            return MapScene(journey)
        case Phase.PREPARE:
            return GreetingScene(journey)
        case Phase.BOUT | Phase.KNOCKOUT:
            opening = journey.ring.bout_number == len(journey.campaign.bout.events) == 1
            return TeamsScene(journey) if opening else BoutScene(journey)
        case Phase.ANSWER:
            return TeamsScene(journey)
        case Phase.VERDICT:
            return VerdictScene(journey)
        case Phase.REWARD:
            return RewardScene(journey)
        case Phase.ENDING:
            return _ending(journey)


class CrowningScene(CeremonyScene):
    """Back goes on to the score, which has yet to be entered in the records."""

    back_label = "Your score"

    def __init__(self, app: App, honours: Honours, tally: Callable[[], object]) -> None:
        super().__init__(app, honours, [Button(self.back_label, tally)])
        self._tally = tally

    def back(self) -> None:
        self._tally()


def _ending(journey: Journey) -> Scene:
    app, view = journey.app, journey.view

    def tally() -> None:
        app.replace(TallyScene(journey))

    if not journey.summary.champion:
        return StoryScene(journey, "The mountain waits", [Page("defeat", line) for line in view.speech], tally)

    def crown() -> None:
        lead, *others = map(as_character, view.history[-1].fielded)
        honours = Honours(lead, f"Leads the {lead.order} to the father's seat", others, journey.here.city.arena)
        app.replace(CrowningScene(app, honours, tally))

    pages = [Page(f"ending-{view.brotherhood}", line) for line in view.speech]
    scene = StoryScene(journey, "The father's seat", pages, crown)
    scene.music = "ceremony"
    return scene
