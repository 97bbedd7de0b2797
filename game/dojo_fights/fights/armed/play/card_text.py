"""What is printed on the card of each option."""

from dataclasses import dataclass, replace
from fractions import Fraction

from dojo_fights.data.wording import percent
from dojo_fights.fights.armed import wording
from dojo_fights.fights.armed.fight_setup import looks_of
from dojo_rules.look import Look
from dojo_rules.wuxia import Ask, Prompt, prompts
from dojo_rules.wuxia.checks import Purpose
from dojo_rules.wuxia.gear import Technique, Weapon
from dojo_rules.wuxia.river import Play, RiverMove
from dojo_rules.wuxia.snapshot import FighterState, Snapshot
from dojo_rules.wuxia.traits import Colour

_HOPELESS = Fraction(1, 10)  # Below this, defences are told apart by the damage that they let through.
_FORLORN = Fraction(1, 100)  # Below this, a River card says so in words: its figures would all be 0.
_LONG_SHOT = Fraction(1, 4)  # Below this, a sprint shows the ground that it covers, not its chance to arrive.
_VERBS = {"free-sprint": "Free sprint", "weapons": "Gear", "cow": "Cow a foe"}
_MENUS = {
    "move": "Walk up to 10 yards for free, or sprint further as the full action.",
    "sprint": "The full action: an Athletics roll says how far.",
    "free-sprint": "Kung fu makes the sprint a free action.",
    "words": "Cow a foe or cut a poem, as the full action. Insults and showing off are free.",
    "cow": "Strips 1 Aura and shakes him. An Injured bandit flees.",
    "insult": "Strips 1 Aura and shakes him. An Injured bandit flees.",
    "poem": "Strips 1 Aura, shakes him and empties his River.",
    "aid": "Guard an ally, bar the way, or treat a wound.",
    "guard": "Defend for a ward, and take his blows, until your next turn.",
    "treat": "A wound heals once. Each helper may try once to save the Dying.",
    "weapons": "Draw or put away a weapon, as a free action.",
    "wait": "Act after somebody else. If you wait for each other, neither acts.",
}
_AS_WRITTEN = {"cow": "Shakes him. An Injured bandit flees.", "poem": "Shakes him, and does no damage."}
_RIVER = {
    RiverMove.KEEP: "Leave the roll and the River as they are.",
    RiverMove.BANK: "Save dice in the River for a later roll.",
    RiverMove.UNLEASH: "Pour the River into this roll.",
}

Wordings = tuple[str, ...]  # Ways to say one thing, the longest first.


@dataclass(frozen=True)
class CardText:
    title: str
    detail: str = ""  # Shown above the cards while it is in focus.
    note: str = ""
    figure: str = ""  # In place of the chance.
    chance: Fraction | None = None
    icon: str | None = None
    beads: tuple[tuple[Colour, int], ...] = ()  # Chi that it spends, or that it is about.
    play: Play | None = None
    river_lost: bool = False  # What the play leaves there is about to be taken.
    people: tuple[Look, ...] = ()  # Those whom it concerns, shown if it has no icon.
    brief: str = ""  # For a small button, if the title's first word will not do.
    sign: Wordings = ()  # For large type, in place of the title.
    deed: str = ""  # What is done, if the sign says only with what.
    marks: tuple[Wordings, ...] = ()  # What may tell it from another card with its sign.


def face_of(option: prompts.Option, prompt: Prompt, now: Snapshot, hide_odds: bool) -> CardText:
    face = _action(option, prompt, now, hide_odds) or _reply(option, prompt, now, hide_odds)
    looks = looks_of(one.fighter for one in now.fighters) if concerned(option) else []
    people = tuple(looks[who] for who in concerned(option))
    return replace(face, chance=None if hide_odds else face.chance, people=people)


def concerned(option: prompts.Option) -> tuple[int, ...]:
    """The fighters at whom an option is aimed."""
    match option:
        case prompts.Guard(wards=wards):
            return wards
        case prompts.WalkOn(ward=who) | prompts.Attack(target=who) | prompts.Treat(patient=who) | prompts.Wait(on=who):
            return (who,)
        case prompts.SubMenu(target=int(who)) | prompts.Sprint(towards=int(who)) | prompts.Speak(ally=int(who)):
            return (who,)
    return ()


def _action(option: prompts.Option, prompt: Prompt, now: Snapshot, hide_odds: bool) -> CardText | None:
    label, figures = wording.option(option, prompt, now)
    me, called = now.fighters[prompt.who], wording.names(now)
    sign: Wordings
    marks: tuple[Wordings, ...]
    match option:
        case prompts.SubMenu(verb=verb, target=target):
            attacks = [leaf for leaf in option.actions if isinstance(leaf, prompts.Attack)]
            if verb != "attack":
                return CardText(_VERBS.get(verb, label), _about(verb, now))
            best = max(attacks, key=lambda attack: attack.chance)
            title = "Attack" if target is None else called[target]
            detail = "Choose a weapon, and any kung fu."
            return CardText(title, detail, "at best", chance=best.chance, icon=_icon(best), sign=(title,))
        case prompts.Attack():
            return _attack(option, me, now, hide_odds)
        case prompts.Walk(to=to):
            sign = ("← Walk",) if to < me.place else ("Walk →",)
            return CardText(label, f"A free action, to yard {to}.", "", f"{abs(to - me.place)} yd", sign=sign)
        case prompts.Sprint(check=check, technique=technique):
            yards = sorted({abs(place - me.place) for place, _ in option.stops})
            reach = f"{yards[0]}-{yards[-1]} yd" if len(yards) > 1 else f"{yards[0]} yd"
            detail = wording.pool(check) + ("" if hide_odds else f": {figures}")
            arrives = sum((chance for place, chance in option.stops if place == option.to), Fraction(0))
            wall = "the left end" if option.to < me.place else "the right end"
            goal = wall if option.towards is None else called[option.towards]
            sure = arrives >= _LONG_SHOT and not hide_odds
            note, figure = (f"to reach {goal}", "") if sure else (f"towards {goal}", reach)
            title = technique.name if technique else "Sprint"
            way = ("← left",) if option.to < me.place else ("right →",)
            marks = (way if option.towards is None else (f"to {goal}", goal),)
            face = CardText(title, detail, note, figure, arrives or None, beads=_beads(technique), marks=marks)
            return replace(face, sign=_named(technique, me), deed="sprint") if technique else face
        case prompts.Hold(weapons=weapons):
            icon, held = weapons[0].id if weapons else "hands", [_named(weapon, me) for weapon in weapons or ()]
            sign, *second = held or [("Bare hands", "Hands")]
            sign = (*(f"Hold {name.lower()}" for name in sign), sign[-1]) if held else sign
            marks = tuple(tuple(f"+ {name.lower()}" for name in names) for names in second)
            face = CardText(label, f"{label}: {figures}.", figures, icon=icon, brief="Gear")
            return replace(face, sign=sign, marks=marks)
        case prompts.Guard(wards=wards):
            detail = f"{label}, and take the blows, until your next turn: {figures}."
            whom = called[wards[0]] if len(wards) == 1 else f"{len(wards)} allies"
            return CardText(label, detail, figures, sign=(f"Guard {whom}", "Guard"), marks=((whom,),))
        case prompts.WalkOn(ward=ward, ward_to=to):
            detail = f"Take the blows meant for {called[ward]}, and walk with him to yard {to}."
            yards_on = abs(to - now.fighters[ward].place) or abs(option.to - me.place)
            return CardText("Guard, walk on", detail, figures, f"{yards_on} yd", sign=("Escort",))
        case prompts.Bar():
            detail = f"Until your next turn, a foe who would pass must meet your Athletics: {figures}."
            return CardText(label, detail, "with Athletics", brief="Bar", sign=(label, "Bar"))
        case prompts.TrivialTask(check=check):
            detail = f"Flick a pebble and catch it. Trivial, so free, but rolled: {wording.pool(check)}."
            return CardText(label, detail, "free", chance=option.chance, brief="Trick")
        case prompts.Treat(check=check, heals=heals):
            aim = f"to heal {heals}" if heals else "to save a life"
            detail, marks = f"{label} on {wording.pool(check)}. {_MENUS['treat']}", ((called[option.patient],),)
            return CardText(label, detail, aim, chance=option.chance, sign=(label, "Treat"), marks=marks)
        case prompts.Wait(on=on):
            risk = "That makes a loop: neither of you acts." if option.loops else "Then take your whole turn."
            return CardText("Wait", f"{label}. {risk}", f"for {called[on]}", marks=((called[on],),))
        case prompts.Hasten(technique=technique):
            return CardText(
                label, f"{label}: {figures}, once everyone has had a turn.", beads=_beads(technique), brief="Haste"
            )
        case prompts.Jeer():
            return CardText(label, "Free, before or after the full action. It is only talk.", "only talk", "Free")
        case prompts.Back() | prompts.Pass():
            ends = isinstance(option, prompts.Pass) and prompt.kind is Ask.ACTION
            return CardText(label, "Let the next fighter act." if ends else figures.capitalize())
    return None


def _about(verb: str, now: Snapshot) -> str:
    return (_MENUS | _AS_WRITTEN if now.as_written else _MENUS)[verb]


def _attack(attack: prompts.Attack, me: FighterState, now: Snapshot, hide_odds: bool) -> CardText:
    check, called = attack.check, wording.names(now)
    foe = called[attack.target]
    extras = [f"guarded by {called[attack.defender]}"] * (attack.defender != attack.target)
    extras += ["steps in"] * (attack.step_to is not None)
    if check.weapon and check.purpose is Purpose.ATTACK:
        title = attack.technique.name if attack.technique else check.weapon.name
        if check.weapon.id == "feet":  # Or a narrow card would look like the weapon's with the same kung fu.
            title = f"Kick + {attack.technique.name.split()[-1]}" if attack.technique else "Kick"
        crowd = len(now.foes(now.fighters[now.acting or 0])) > 1
        note = foe if crowd else "" if hide_odds else f"about {attack.damage:.0f} damage"
        aim = f"{attack.technique.name if attack.technique else check.weapon.name} at {foe}"
        extras += [f"about {attack.damage:.0f} damage"] * (crowd and not hide_odds)
    else:
        title = "Cow a foe" if check.purpose is Purpose.COW else check.purpose
        note, aim = foe, _about(check.purpose, now).rstrip(".")
    detail = "  ·  ".join([aim[:1].upper() + aim[1:], *reversed(extras), wording.pool(check)])
    beads = _beads(attack.technique)
    face = CardText(title, detail, note, chance=attack.chance, icon=_icon(attack), beads=beads, marks=((foe,),))
    if check.weapon is None or check.purpose is not Purpose.ATTACK:
        return replace(face, sign=("Cow",) if check.purpose is Purpose.COW else ())
    blow = _blow(check.weapon)
    weapon = (blow.title(),) if check.weapon.bare else _named(check.weapon, me)
    if attack.technique:
        return replace(face, sign=_named(attack.technique, me), deed=blow, marks=(weapon, (foe,)))
    return replace(face, sign=weapon, deed="" if check.weapon.bare else blow)


def _blow(weapon: Weapon) -> str:
    if weapon.bare:
        return "kick" if weapon.id == "feet" else "punch"
    return (("swing", "cut"), ("throw", "shoot"))[weapon.ranged][weapon.sharp]


def _named(thing: Weapon | Technique, owner: FighterState) -> Wordings:
    """Its name, and the last word of it; or the first, for one of two swords."""
    words, gear = thing.name.split(), owner.fighter.weapons
    shared = any(other != thing and other.name.split()[-1] == words[-1] for other in gear)
    return thing.name[:1].upper() + thing.name[1:], words[0 if shared else -1].capitalize()


def _reply(option: prompts.Option, prompt: Prompt, now: Snapshot, hide_odds: bool) -> CardText:
    label, figures = wording.option(option, prompt, now)
    me = now.fighters[prompt.who]
    match option:
        case prompts.RiverOption(play=play):
            dropped = f" It drops {' and '.join(map(str, play.discarded))}." if play.discarded else ""
            spare = f" The spare {' and '.join(map(str, play.first.moved))} can be banked too." if play.first else ""
            # Against a known total there is no chance left to show, only what follows.
            follows = _follows(option, prompt, hide_odds)
            chance = None if prompt.against is not None or _forlorn(option) else option.chance
            detail = _RIVER[play.move] + dropped + spare
            return CardText(
                play.move, detail, follows, str(option.total), chance, play=play, river_lost=option.empties_river
            )
        case prompts.Defend(check=check, techniques=techniques):
            title = "Block" if check.weapon else str(check.skill)
            harm = f"costs {option.harm} damage" if option.harm else ""
            note = harm or (techniques[-1].name if techniques else check.weapon.name if check.weapon else "")
            icon = check.weapon.id if check.weapon else None
            detail, figure = label, ""
            if option.damage >= 0.5 and not hide_odds:
                detail += f"  ·  takes about {option.damage + option.harm:.0f}"
                if all(isinstance(other, prompts.Defend) and other.chance < _HOPELESS for other in prompt.options):
                    figure = f"-{option.damage + option.harm:.0f}"
                    note = f"damage, {techniques[-1].name}" if techniques else "damage"
                    detail += f"  ·  {percent(option.chance, 0)}"
            detail += f"  ·  {wording.pool(check)}"
            face = CardText(title, detail, note, figure, option.chance, icon, _beads(*techniques))
            means = [_named(thing, me) for thing in (*techniques, check.weapon) if thing]
            if not means:
                return face
            return replace(face, sign=means[0], deed=title.lower(), marks=tuple(means[1:]))
        case prompts.Power(technique=technique) if technique:
            return CardText(
                label, figures, "damage", f"{technique.bonus:+}", beads=_beads(technique), sign=_named(technique, me)
            )
        case prompts.Power():
            return CardText("Plain blow", "Save the chi.", "damage", "+0")
        case prompts.SpendAura(points=points):
            detail = "Each point rolls a die against the damage. Aura does not come back."
            if hide_odds:
                return CardText(label, detail)
            stops = f"stops about {option.saving:.0f}"
            if any(isinstance(other, prompts.SpendAura) and other.stays_up < 1 for other in prompt.options):
                return CardText(label, detail, f"to stay up{f'; {stops}' if points else ''}", chance=option.stays_up)
            return CardText(label, detail, "on average" if points else "", f"Stops {option.saving:.0f}")
        case prompts.StopColour(colour=colour, techniques=techniques):
            feeds = ", ".join(technique.name for technique in techniques) or "feeds nothing"
            return CardText(label, f"{figures}. What is left can still be spent.", feeds, beads=((colour, option.chi),))
        case prompts.Speak(ally=ally):
            aim = "to be remembered" if ally is None else "to restore chi and Aura"
            marks = (("to all" if ally is None else f"to {wording.names(now)[ally]}",),)
            return CardText(label, wording.pool(option.check), aim, chance=option.chance, marks=marks)
    return CardText(label, figures)


def _forlorn(option: prompts.RiverOption) -> bool:
    return option.chance is not None and option.chance < _FORLORN


def _follows(option: prompts.RiverOption, prompt: Prompt, hide_odds: bool) -> str:
    """What a total leads to, in a few words."""
    assert prompt.check
    purpose, damage = prompt.check.purpose, round(option.damage or 0)
    if option.yards is not None:
        return f"Runs {option.yards} yards"
    if purpose in (Purpose.DAMAGE, Purpose.AURA):
        return f"{'Deals' if purpose is Purpose.DAMAGE else 'Takes'} {damage} damage"
    if prompt.against is None:
        if hide_odds or option.chance is None:
            return ""
        if _forlorn(option):
            return "Almost no hope"
        if purpose is Purpose.ATTACK:
            return f"Deals about {damage}"
        return "Should shake him" if option.chance >= Fraction(1, 2) else "Might shake him"
    if option.chance:
        return "Succeeds"
    if purpose not in (Purpose.DODGE, Purpose.BLOCK, Purpose.RESIST):
        return "Fails"
    if option.empties_river:
        return "Shaken by a critical"
    missed_by = prompt.against - 1 - option.total
    return f"Takes about {damage}" if damage and not hide_odds else f"Hit by {missed_by}"


def _icon(attack: prompts.Attack) -> str | None:
    return attack.check.weapon.id if attack.check.weapon else None


def _beads(*techniques: Technique | None) -> tuple[tuple[Colour, int], ...]:
    return tuple((technique.colour, technique.cost) for technique in techniques if technique)
