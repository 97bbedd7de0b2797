"""The campaign's two entries, and the screen for each of its phases."""

from collections.abc import Callable
from functools import partial

from dojo_fights.app.app import App
from dojo_fights.app.scene import Scene
from dojo_fights.data.campaign_content import as_character
from dojo_fights.modes.campaign.bout_screen import BoutScene
from dojo_fights.modes.campaign.map_screen import MapScene
from dojo_fights.modes.campaign.records.screen import RecordsScene
from dojo_fights.modes.campaign.reward_screen import RewardScene
from dojo_fights.modes.campaign.rival_dialogue import EntranceScene, GreetingScene, VerdictScene
from dojo_fights.modes.campaign.road_screen import RoadScene
from dojo_fights.modes.campaign.run import CampaignRun
from dojo_fights.modes.campaign.saves import saved_campaign
from dojo_fights.modes.campaign.score_screen import ScoreScene
from dojo_fights.modes.campaign.setup_screen import TITLE, CampaignSetupScene, ContinueScene
from dojo_fights.modes.campaign.story_screen import StoryScene
from dojo_fights.modes.campaign.team_select import TeamSelectScene
from dojo_fights.modes.campaign.teams_screen import TeamsScene
from dojo_fights.screens.ceremony_screen import CeremonyScene, Honours
from dojo_fights.ui.menu import Button
from dojo_rules.campaign import Campaign, Phase, Proceed, StoryPage


def start_campaign(app: App) -> None:
    saved, play = saved_campaign(app.store), partial(_play, app)
    app.push(ContinueScene(app, saved, play) if saved else CampaignSetupScene(app, play))


def start_records(app: App) -> None:
    app.push(RecordsScene(app))


def _play(app: App, campaign: Campaign) -> None:
    screen = _screen_for(CampaignRun(app, campaign, _screen_for))
    app.home()
    app.push(screen)


def _screen_for(run: CampaignRun) -> Scene:
    match run.view.phase:
        case Phase.STORY:
            return StoryScene(run, TITLE, run.campaign.content.story, partial(run.go, Proceed()))
        case Phase.MUSTER:
            return TeamSelectScene(run)
        case Phase.ROUTE:
            return MapScene(run)
        case Phase.ROAD:
            return RoadScene(run)
        case Phase.PREPARE:
            return GreetingScene(run)
        case Phase.BOUT | Phase.KNOCKOUT:
            return _bout(run)
        case Phase.ANSWER:
            return TeamsScene(run)
        case Phase.VERDICT:
            return VerdictScene(run)
        case Phase.REWARD:
            return RewardScene(run)
        case Phase.ENDING:
            return _ending(run)


def _bout(run: CampaignRun) -> Scene:
    if len(run.campaign.match.bout.events) > 1:
        return BoutScene(run)
    if run.meet_view.bout_number == 1:
        return TeamsScene(run)
    return EntranceScene(run) if run.view.speech else BoutScene(run)


class CampaignCeremonyScene(CeremonyScene):
    """Back goes on to the score, which has yet to be entered in the records."""

    back_label = "Your score"

    def __init__(self, app: App, honours: Honours, show_score: Callable[[], object]) -> None:
        super().__init__(app, honours, [Button(self.back_label, show_score)])
        self._show_score = show_score

    def back(self) -> None:
        self._show_score()


def _ending(run: CampaignRun) -> Scene:
    app, view = run.app, run.view

    def show_score() -> None:
        app.replace(ScoreScene(run))

    if not run.summary.champion:
        return StoryScene(run, "The mountain waits", [StoryPage("defeat", line) for line in view.speech], show_score)

    def show_ceremony() -> None:
        lead, *others = map(as_character, view.history[-1].fielded)
        honours = Honours(lead, f"Leads the {lead.order} to the father's seat", others, run.here.city.arena)
        app.replace(CampaignCeremonyScene(app, honours, show_score))

    pages = [StoryPage(f"ending-{view.brotherhood}", line) for line in view.speech]
    scene = StoryScene(run, "The father's seat", pages, show_ceremony)
    scene.music = "ceremony"
    return scene
