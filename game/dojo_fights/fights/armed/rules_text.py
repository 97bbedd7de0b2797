"""The wuxia rules in brief, a page at a time."""

from dojo_fights.data import wuxia_content


def pages() -> dict[str, list[tuple[str, str]]]:
    """Each page's title, and its headings with their text."""
    numbers = wuxia_content.numbers()
    return {
        "Dice": [
            ("Sets", "Roll a pool of ten-sided dice. One set of equal faces scores: 10 for each die, plus the face."),
            ("Targets", "Meeting the target succeeds, so a tie goes to the attacker. By 10 or more it is a critical."),
            ("Bonuses", "Gear always counts. So do the best kung fu, the best advantage and the worst penalty."),
            ("Bank", "Move dice from a set of two or more into your River. A full River drops its weaker dice."),
            ("Unleash", "Add River dice to a later roll. Each die that joins the scoring set is worth 10."),
            ("Limits", "The River starts each fight empty. Damage and Aura rolls can unleash, but never bank."),
        ],
        "A round": [
            ("Initiative", "Everyone rolls each round, and adds the best Speed among his drawn weapons."),
            ("A turn", "One full action, which is anything that rolls dice, and two free ones: walk, draw, jeer."),
            ("Moving", "One move a round. Walk 10 yards, or sprint 20, 30 or 40 on a roll of that much."),
            ("Waiting", "Act after somebody else. Fighters who wait for each other do not act, but still defend."),
            ("Chi", "Kung fu costs chi of one colour. Each flowing colour regains 1 at the end of the round."),
            ("Time", f"After round {numbers.round_limit}, the side with less damage for its Health wins."),
        ],
        "A blow": [
            ("Attack", "Roll the weapon's skill and add its Strike. Hand-to-hand weapons reach 5 yards."),
            ("Defend", "See the attack, then Dodge or Block. A block adds Strike, but has -10 against a missile."),
            ("Awkward blocks", "A ranged weapon blocks at -15. Bare hands take 2 damage from blocking a weapon."),
            ("Damage", "One die, and one more for each full 5 of margin. Add the weapon and take off the armour."),
            ("Aura", "See the damage, then spend Aura: each point rolls a die against it. Aura does not refill."),
            ("Styles", "Blades take Artful kung fu, fists and staves Brutal, missiles Ranged. Lightfoot needs none."),
        ],
        "Wounds": [
            ("Levels", "Each full Health of damage is one level, and one cell of the wound track."),
            ("Stopped chi", "Each level stops a colour of your choice. What is left in it can still be spent."),
            ("Yielding", "A duel ends at Staggering. Against the Weapon of the Gods nobody yields."),
            ("First aid", f"Medicine against {numbers.treatment.value} heals one Health. Each patient gets one try."),
            (
                "Last words",
                f"The Dying with chi left may speak. On {numbers.speech.value} an ally's chi and Aura refill.",
            ),
            ("Mercy", "The Dying are dead when the scene ends, unless somebody treats them."),
        ],
        "Words, guards": [
            ("Insult", f"At any distance. It strips 1 Aura and gives {numbers.shaken_penalty} through the next round."),
            ("Poem", "Cut with a drawn blade, on the lesser of Melee and Learning. It is a critical insult."),
            ("Shame", "A critical insult empties the River. An Injured bandit flees from any that succeeds."),
            ("Guard", "A full action. Until your next turn you defend for your wards, and take their blows."),
            (
                "Stay close",
                f"Beyond {numbers.adjacent} yards a guard has {numbers.guard_far_penalty}, "
                f"and beyond {numbers.guard_range} he cannot step in at all.",
            ),
            (
                "Many wards",
                f"Guarding two allies has {numbers.guard_two_penalty}, and more than two {numbers.guard_many_penalty}.",
            ),
        ],
    }
