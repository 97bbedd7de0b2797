"""The wuxia rules in brief, a page at a time."""

from typing import NamedTuple

from dojo_fights.data import wuxia_content


class RuleCard(NamedTuple):
    heading: str
    fixed: str = ""  # The rule as written.
    ours: str = ""  # What we add to it, which is shown in another colour.


def pages() -> dict[str, list[RuleCard]]:
    """Each page's title and cards."""
    numbers = wuxia_content.numbers()
    return {
        "Dice": [
            RuleCard("Sets", "Roll a pool of ten-sided dice. One set of equal faces scores: 10 a die, plus the face."),
            RuleCard("Targets", "Meeting the target succeeds, so a tie goes to the attacker. By 10 it is a critical."),
            RuleCard("Bonuses", ours="Gear counts. So do the best kung fu, the best advantage and the worst penalty."),
            RuleCard("Bank", ours="Move dice from a set of two or more into your River. A full one drops weaker dice."),
            RuleCard("Unleash", ours="Add River dice to a later roll. Each die that joins the set is worth 10."),
            RuleCard(
                "Limits", ours="The River starts empty. Damage, Aura and Trivial rolls can unleash, but not bank."
            ),
        ],
        "A round": [
            RuleCard("Initiative", "Everyone rolls each round, and adds the best Speed among his drawn weapons."),
            RuleCard("A turn", "One full action, and two free ones: walk, draw, insult, or roll a Trivial task."),
            RuleCard("Moving", "One move a round. Walk 10 yards, or sprint 20, 30 or 40 on a roll of that much."),
            RuleCard("Waiting", "Act after somebody else. Fighters who wait for each other do not act, but defend."),
            RuleCard(
                "Chi", ours="Kung fu costs chi of one colour. A flowing colour regains 1 at the end of the round."
            ),
            RuleCard("Time", ours=f"After round {numbers.round_limit}, the side with less damage for its Health wins."),
        ],
        "A blow": [
            RuleCard(
                "Attack", "Roll the weapon's skill and add its Strike. Feet are always free.", "Reach is 5 yards."
            ),
            RuleCard(
                "Defend", "See the attack, then Dodge or Block. A block adds Strike, or has -10 against a missile."
            ),
            RuleCard("Awkward blocks", "A ranged weapon blocks at -15. Hands or feet take 2 damage from a weapon."),
            RuleCard("Damage", "One die, and one more for each full 5 of margin. Add the weapon, take off the armour."),
            RuleCard(
                "Aura", "See the damage, then spend Aura: each point rolls a die against it.", "It does not refill."
            ),
            RuleCard(
                "Styles", "Blades take Artful kung fu, blunt things Brutal, missiles Ranged.", "Lightfoot needs none."
            ),
        ],
        "Wounds": [
            RuleCard("Levels", "Each full Health of damage is one level, and one cell of the wound track."),
            RuleCard("Stopped chi", "Each level stops a colour.", "You pick which, and can spend what is left in it."),
            RuleCard("Yielding", ours="A duel ends at Staggering, and the court's physician lets nobody die of it."),
            RuleCard("First aid", ours=f"Medicine against {numbers.treatment.value} heals one Health, once a patient."),
            RuleCard(
                "Last words",
                "The Dying with chi left may speak, at +10.",
                f"On {numbers.speech.value} an ally's chi and Aura refill.",
            ),
            RuleCard("Mercy", "The Dying are dead when the scene ends, unless treated.", "Each helper may try once."),
        ],
        "Words, guards": [
            RuleCard(
                "Cowing",
                "It meets Confidence, or the same skill.",
                f"It strips 1 Aura, and gives {numbers.shaken_penalty} through the next round.",
            ),
            RuleCard("Poem", "Cut with a blade, on the lesser of Melee and Learning.", "It cows as a critical does."),
            RuleCard("Shame", ours="A critical empties the River. An Injured bandit who is cowed at all flees."),
            RuleCard("Guard", "A full action. Until your next turn you defend for your ward.", "You take his blows."),
            RuleCard(
                "Bar the way", "A full action. Until your next turn, a foe who would pass must meet your Athletics."
            ),
            RuleCard(
                "Hard guards",
                "They take a penalty:",
                f"{numbers.guard_far_penalty} from {numbers.adjacent + 1} to {numbers.guard_range} yards, "
                f"{numbers.guard_two_penalty} for two wards, {numbers.guard_many_penalty} for more.",
            ),
        ],
    }
