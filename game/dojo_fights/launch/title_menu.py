"""What the title offers: four large ways in, and the rest in groups."""

from typing import NamedTuple


class TitleEntry(NamedTuple):
    label: str
    mode: str  # A key of `entry_points.MODES`.
    icon: str
    hint: str


class TitleGroup(NamedTuple):
    label: str
    icon: str
    entries: tuple[TitleEntry, ...]

    @property
    def hint(self) -> str:
        return "  ·  ".join(entry.label for entry in self.entries)


LEADING: tuple[TitleEntry | TitleGroup, ...] = (
    TitleEntry("Quick fight", "quick", "menu_quick", "One match against the AI."),
    TitleEntry("Tournament", "tournament", "menu_tournament", "Three cups to win, and a cup of the day."),
    TitleEntry("Versus", "versus", "menu_versus", "Two players, on one keyboard or with pads."),
    TitleGroup(
        "Learn the rules",
        "menu_academy",
        (
            TitleEntry("Academy", "academy", "menu_academy", "Lessons, riddles and the rules lab."),
            TitleEntry("Show the rules", "tours", "menu_rules", "A guided tour for a room, with a clicker."),
            TitleEntry("Weapon lessons", "court_lesson", "menu_court", "The wuxia rules, a topic at a time."),
            TitleEntry("Armed lab", "court_lab", "menu_lab", "An armed fight, roll by roll, on dice that you set."),
        ),
    ),
)
OTHERS: tuple[TitleEntry | TitleGroup, ...] = (
    TitleGroup(
        "More games",
        "menu_campaign",
        (
            TitleEntry("Campaign", "campaign", "menu_campaign", "The Three Brothers: lead five monks to the summit."),
            TitleEntry("Party", "party", "menu_party", "Drafts, blind builds, brackets and king of the ring."),
            TitleEntry("Weapons Court", "court", "menu_court", "Swords, bows and chi, by the wuxia rules."),
        ),
    ),
    TitleGroup(
        "Your dojo",
        "menu_builder",
        (
            TitleEntry("Builder", "builder", "menu_builder", "Spend twenty points on a monk of your own."),
            TitleEntry("Trophy shelf", "trophies", "menu_tournament", "Your cups, by monk and style, and best runs."),
            TitleEntry("Players", "players", "menu_party", "Names, colours, controls and head-to-head records."),
            TitleEntry("Records", "records", "menu_records", "Belts, high scores and what they have unlocked."),
            TitleEntry("Replays", "replays", "menu_replays", "Watch past matches, and check the dice."),
        ),
    ),
    TitleEntry("Options", "options", "menu_options", "House rules, sound, controls and comfort."),
)
GROUPS = [item for item in (*LEADING, *OTHERS) if isinstance(item, TitleGroup)]
ENTRIES = [item for item in (*LEADING, *OTHERS) if isinstance(item, TitleEntry)]
ENTRIES += [entry for group in GROUPS for entry in group.entries]
