"""The Three Brothers: a stable of five crosses a map of rival cities to the Grandmaster's summit.

    campaign = Campaign.begin(content, mix, "wang", Difficulty.NORMAL, seed, rules)  # Or Campaign.from_data(saved).
    while campaign.phase is not Phase.ENDING:
        events = campaign.apply(choose(campaign.view()))
        save(campaign.to_data())  # Before the events are animated.

Phase     Show, from the `CampaignView`                        Decisions, and where they lead
STORY     `content.story`: a picture and a line each   Proceed -> MUSTER
MUSTER    `stable`                                     Enlist(place, member); Proceed -> ROUTE
ROUTE     `map`, `here`, `seals`                       Travel(city) to an `open` stop -> ROAD or PREPARE
ROAD      `road`                                       Accept(offer); Learn(`road.gift`, place) or Proceed -> PREPARE
PREPARE   `speech`, `opponents`, `odds`, `preview()`   Scout(place); Train(place, source, target);
                                                       Field(three places, the lead first) -> BOUT
BOUT      `meet_view`, `campaign.match`, `speech`      Exchange(key) for each prompt -> KNOCKOUT
KNOCKOUT  the same, with the bout won                  Proceed -> BOUT (the rival answers), ANSWER or VERDICT
ANSWER    `meet_view.answers`                          Answer(place) -> BOUT
VERDICT   `speech`, `meet_view.winner`, `lives`        Proceed -> REWARD, PREPARE (a rematch) or ENDING;
                                                       Retreat, if `can_retreat` -> ROUTE
REWARD    `offers`, `opponents`, `here.city`           Learn(scroll, place), Recruit(pupil, place)
                                                       or Take(supply) -> ROUTE
ENDING    `speech`, and `campaign.summary()`           None. Keep `records.after(summary, name)`.

The player is always side a. A bout is an ordinary `Match`, `campaign.match`, with `campaign.seats`. Play it as any
other, or by `Exchange` decisions: the campaign logs its choices either way. `apply` returns a strike's events, and a
step that opens a bout returns its `FirstStrikerDecided`.

A view is a snapshot: take one after each decision, not each frame. It already knows the outcome of a strike, so keep
showing the one before until the animation is over. An illegal decision raises `RulesError` and changes nothing.
Decisions, campaigns and `Records` each have `to_data` and `from_data`, for plain JSON. A save holds its own content
and every choice of the meet under way, and so opens unchanged whatever has been tuned since. `from_data` raises
`DataError`, or its subclass `NewerData` for the work of a later release.
"""

from dojo_rules.campaign.campaign import Campaign
from dojo_rules.campaign.content import Belt, Brotherhood, City, Content, Master, Member, StoryPage
from dojo_rules.campaign.decisions import (
    Accept,
    Answer,
    Decision,
    Enlist,
    Exchange,
    Field,
    Learn,
    Proceed,
    Recruit,
    Retreat,
    Scout,
    Supply,
    Take,
    Train,
    Travel,
)
from dojo_rules.campaign.meet import PLAYER, RIVAL
from dojo_rules.campaign.progress import PastMeet, Phase
from dojo_rules.campaign.scoring import HighScore, Outfit, Records, Summary
from dojo_rules.campaign.view import CampaignView, MeetView, Odds, Opponent, Pairings, Preview, RoadView, Stop, average
from dojo_rules.plain import DataError, NewerData

__all__ = [
    "PLAYER",
    "RIVAL",
    "Accept",
    "Answer",
    "Belt",
    "Brotherhood",
    "Campaign",
    "CampaignView",
    "City",
    "Content",
    "DataError",
    "Decision",
    "Enlist",
    "Exchange",
    "Field",
    "HighScore",
    "Learn",
    "Master",
    "MeetView",
    "Member",
    "NewerData",
    "Odds",
    "Opponent",
    "Outfit",
    "Pairings",
    "PastMeet",
    "Phase",
    "Preview",
    "Proceed",
    "Records",
    "Recruit",
    "Retreat",
    "RoadView",
    "Scout",
    "Stop",
    "StoryPage",
    "Summary",
    "Supply",
    "Take",
    "Train",
    "Travel",
    "average",
]
