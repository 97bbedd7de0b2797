"""The Weapons Court's events, sums and options in words, the same on screen and in the terminal."""

from collections.abc import Iterable, Sequence
from dataclasses import fields

from dojo_fights.data.wording import percent
from dojo_rules.wuxia import Ask, Prompt, damage_dice, events, prompts
from dojo_rules.wuxia.checks import PoolCheck, Purpose
from dojo_rules.wuxia.data import to_data
from dojo_rules.wuxia.gear import Armour, Technique, TechniqueEffect, Weapon
from dojo_rules.wuxia.river import RiverMove
from dojo_rules.wuxia.sets import Faces
from dojo_rules.wuxia.setup import Term
from dojo_rules.wuxia.snapshot import Snapshot, Status
from dojo_rules.wuxia.traits import Level

_ENDINGS = {
    events.Ending.DEFEATED: "nobody is left to fight",
    events.Ending.JUDGED: "time is up, and the less hurt side takes it",
    events.Ending.ESCORTED: "the child is safely through",
    events.Ending.WARD_FELL: "the child has fallen",
    events.Ending.TOO_LATE: "night has come, and the child is still in the street",
}
_STATUSES = {
    Status.YIELDED: "yields",
    Status.FLED: "flees",
    Status.DYING: "falls",
    Status.SAVED: "will live",
    Status.DEAD: "is dead",
}
_EFFECTS = {
    TechniqueEffect.ATTACK: "{bonus:+} to an attack",
    TechniqueEffect.DEFENCE: "{bonus:+} to a defence",
    TechniqueEffect.DAMAGE: "{bonus:+} damage, after a hit",
    TechniqueEffect.IRON_SKIN: "no harm from a bare-handed block",
    TechniqueEffect.FREE_SPRINT: "sprint as a free action",
    TechniqueEffect.EXTRA_ACTION: "an extra full action",
}
_ROLLS = {
    Purpose.COW: "threat",
    Purpose.RESIST: "to resist",
    Purpose.TREAT: "treatment",
    Purpose.TASK: "trick",
    Purpose.BAR: "to bar the way",
    Purpose.PASS: "push",
    Purpose.TIE: "tie-break",
}
_QUESTIONS = {
    Ask.ACTION: "Choose an action",
    Ask.RIVER: "Use the River?",
    Ask.DEFENCE: "Defend against {against}",
    Ask.POWER: "Add kung fu to the blow?",
    Ask.AURA: "Spend Aura against {against} damage?",
    Ask.COLOUR: "Which chi stops flowing?",
    Ask.SPEECH: "Any last words?",
    Ask.MERCY: "Tend the dying?",
    Ask.DICE: "Roll the dice",
}


def names(now: Snapshot) -> list[str]:
    """What to call each fighter, so that namesakes can be told apart."""
    numbered = zip(now.fighters, namesake_numbers(now), strict=True)
    return [f"{one.fighter.name} ({number})" if number else one.fighter.name for one, number in numbered]


def namesake_numbers(now: Snapshot) -> list[int | None]:
    given = [one.fighter.name for one in now.fighters]
    return [given[: who + 1].count(name) if given.count(name) > 1 else None for who, name in enumerate(given)]


def dice(sets: Sequence[Faces]) -> str:
    return " ".join(f"[{_faces(faces)}]" for faces in sets)


def terms(parts: Iterable[Term]) -> str:
    """As in " + 5 Strike - 10 wounds", ready to follow a number."""
    return "".join(f" {'-' if term.value < 0 else '+'} {abs(term.value)} {term.label}" for term in parts)


def dice_count(number: int) -> str:
    return _count(number, "die", "dice")


def pool(check: PoolCheck) -> str:
    return dice_count(check.pool) + terms(check.terms)


def roll_name(check: PoolCheck, called: Sequence[str], needs: int | None, target: int | None) -> str:
    """A roll's skill and what it is up against, as in "Melee block, needs 46" or "Fight attack on Crow"."""
    deed = _ROLLS.get(check.purpose, check.purpose.value)
    name = _upper(deed) if check.skill in (None, deed) else f"{_upper(str(check.skill))} {deed}"
    if needs is not None:
        return f"{name} against {needs} damage" if check.purpose is Purpose.AURA else f"{name}, needs {needs}"
    return name if target is None else f"{name} {'against' if check.purpose is Purpose.PASS else 'on'} {called[target]}"


def gear(item: Weapon | Armour | Technique) -> str:
    """What it does, for a loadout screen."""
    match item:
        case Weapon():
            numbers = f"Speed {item.speed:+}, Strike {item.strike:+}, damage {item.damage:+}"
            return f"{'/'.join(item.styles).title()}: {numbers}, {item.reach} yards"
        case Armour():
            hindrance = f", -{item.hindrance} to Dodge and Athletics" if item.hindrance else ""
            return f"-{item.protection} damage{hindrance}"
        case Technique():
            return f"{item.style.title()}: {_EFFECTS[item.effect].format(bonus=item.bonus)}, for {_cost(item)}"


def line(event: events.WuxiaEvent) -> str | None:
    """The event's line in the log, or None if it needs none."""
    now, called = event.after, names(event.after)
    match event:
        case events.RoundBegan():
            return f"Round {now.round}"
        case events.OrderSet():
            return f"Order: {', '.join(called[who] for who in now.order)}."
        case events.FightDecided(winner=winner):
            team = [called[one.who] for one in now.fighters if one.side is winner]
            return f"{listed(team)} {'wins' if len(team) == 1 else 'win'}: {_ENDINGS[event.why]}."
        case events.AttackResolved():
            return _outcome(event, called[event.defender])
        case events.TurnBegan(who=who):
            return f"{called[who]}'s {'extra action' if event.extra else 'turn'}"
        case events.FighterEvent(who=who) if deed := _deed(event, called):
            return f"{called[who]} {deed}."
    return None


def headline(event: events.WuxiaEvent) -> str | None:
    """The line without its sums, for large type. Rolls have none: their dice are on screen."""
    called = names(event.after)
    match event:
        case events.RollSettled():
            return None
        case events.RoundBegan():
            return f"Round {event.after.round}: everyone rolls for the order of turns"
        case events.OrderSet():
            return f"{called[event.after.order[0]]} is first"
        case events.AttackResolved(who=who) if event.hit:
            verb = "hits" if event.kind is Purpose.ATTACK else "wins the exchange"
            return f"{called[who]} {verb} by {event.margin}{': a critical' * event.critical}"
        case events.AttackResolved():
            return _upper(_foiled(event, called[event.defender]))
        case events.DamageTaken(who=who, from_block=False):
            return f"{called[who]} takes {event.amount or 'no'} damage"
    text = line(event)
    return text and text.removesuffix(".")


def record(event: events.WuxiaEvent) -> dict[str, object]:
    """The event as plain JSON values, with its line."""
    facts = {field.name: to_data(getattr(event, field.name)) for field in fields(event) if field.name != "after"}
    return {"event": type(event).__name__, **facts, "text": line(event)}


def question(prompt: Prompt) -> str:
    return _QUESTIONS[prompt.kind].format(against=prompt.against)


def option(choice: prompts.Option, prompt: Prompt, now: Snapshot) -> tuple[str, str]:
    """A short label, and the figures to show beside it."""
    called, me = names(now), now.fighters[prompt.who]
    match choice:
        case prompts.SubMenu(target=target):
            verb = choice.verb.replace("-", " ").capitalize()
            chances = [leaf.chance for leaf in choice.actions if isinstance(leaf, prompts.Attack)]
            label = verb if target is None else f"{verb} {called[target]}"
            return label, f"up to {percent(max(chances), 0)}" if chances else ""
        case prompts.Attack():
            return _attack_option(choice, called)
        case prompts.Walk(to=to):
            return f"Walk {'left' if to < me.place else 'right'}", _count(abs(to - me.place), "yard", "yards")
        case prompts.Sprint(towards=towards, technique=technique):
            goal = f"to {called[towards]}" if towards is not None else "left" if choice.to < me.place else "right"
            stops = [f"{abs(place - me.place)} yd {percent(chance, 0)}" for place, chance in choice.stops]
            return f"{technique.name if technique else 'Sprint'} {goal}", ", ".join([*stops, *_costs(technique)])
        case prompts.Hold(weapons=weapons):
            label = f"Hold {listed([weapon.name for weapon in weapons])}" if weapons else "Empty both hands"
            return label, "no attack this turn" if choice.forfeits_attack else "free"
        case prompts.Guard(penalty=penalty):
            figures = "too far away" if penalty is None else f"{penalty} to defend" if penalty else "no penalty"
            return f"Guard {listed([called[ward] for ward in choice.wards])}", figures
        case prompts.Treat(heals=heals):
            aim = f"heal {heals}" if heals else "save a life"
            return f"Treat {called[choice.patient]}", f"{percent(choice.chance, 0)} to {aim}"
        case prompts.Wait(on=on):
            return f"Wait for {called[on]}", ""
        case prompts.Hasten(technique=technique):
            return technique.name, f"an extra action, {_cost(technique)}"
        case prompts.Jeer():
            return choice.key.title(), "free, and only talk"
        case prompts.TrivialTask():
            return "Show off", f"free, {percent(choice.chance, 0)}"
        case prompts.Bar(check=check):
            return "Bar the way", pool(check)
        case prompts.WalkOn(ward=ward):
            return "Guard and walk on", f"with {called[ward]}"
        case prompts.Back():
            return "Back", ""
        case prompts.Pass():
            return "End turn" if prompt.kind is Ask.ACTION else "Not now" if prompt.kind is Ask.SPEECH else "Leave", ""
    return _reply_option(choice, called)


def _attack_option(attack: prompts.Attack, called: list[str]) -> tuple[str, str]:
    weapon, technique, figures = attack.check.weapon, attack.technique, [percent(attack.chance, 0)]
    if weapon and attack.check.purpose is Purpose.ATTACK:
        label = f"{_upper(weapon.name)}{f' + {technique.name}' if technique else ''} at {called[attack.target]}"
        figures.append(f"about {attack.damage:.0f} damage")
    else:
        label = f"{'Poem on' if weapon else attack.check.purpose.title()} {called[attack.target]}"
    if attack.defender != attack.target:
        figures.append(f"guarded by {called[attack.defender]}")
    if attack.step_to is not None:
        figures.append("steps in")
    return label, ", ".join([*figures, *_costs(technique)])


def _reply_option(choice: prompts.Option, called: list[str]) -> tuple[str, str]:
    match choice:
        case prompts.RiverOption(play=play, chance=chance):
            figures = [f"total {choice.total}", *([] if chance is None else [percent(chance, 0)])]
            if play.discarded:
                figures.append(f"drops {_faces(play.discarded)}")
            return f"{play.move.title()} {_faces(play.moved)}".strip(), ", ".join(figures)
        case prompts.Defend(check=check, techniques=techniques):
            name = f"Block with {check.weapon.name}" if check.weapon else str(check.skill).title()
            figures = [percent(choice.chance, 0), *([f"costs {choice.harm} damage"] if choice.harm else [])]
            return " + ".join([name, *(used.name for used in techniques)]), ", ".join(figures + _costs(*techniques))
        case prompts.Power(technique=technique):
            return (technique.name, f"{technique.bonus:+} damage, {_cost(technique)}") if technique else ("No", "")
        case prompts.SpendAura(points=points):
            figures = [f"stops about {choice.saving:.0f}"] if points else []
            if choice.stays_up < 1:
                figures.append(f"{percent(choice.stays_up, 0)} to stay up")
            return f"Spend {points}" if points else "Take it", ", ".join(figures)
        case prompts.StopColour(colour=colour):
            feeds = listed([technique.name for technique in choice.techniques]) or "nothing"
            return colour.title(), f"{choice.chi} left, feeds {feeds}"
        case prompts.Speak(ally=ally):
            return "Speak" if ally is None else f"Speak to {called[ally]}", percent(choice.chance, 0)
    raise TypeError(f"no words for {type(choice).__name__}")


def _deed(event: events.FighterEvent, called: list[str]) -> str | None:
    match event:
        case events.RollSettled():
            return _roll(event)
        case events.Waited(on=on):
            return f"waits for {called[on]}"
        case events.Stalled():
            return "is still waiting, and loses the turn"
        case events.Moved(start=start, end=end):
            yards = _count(abs(end - start), "yard", "yards")
            return f"{'sprints' if event.sprinted else 'walks'} {yards} {'left' if end < start else 'right'}"
        case events.WeaponsChanged():
            changes = (("puts away", event.put_away), ("draws", event.drew))
            return " and ".join(f"{verb} {listed([one.name for one in held])}" for verb, held in changes if held)
        case events.Jeered():
            return "hurls an insult" if event.after.edition > 1 else "jeers"
        case events.TaskTried():
            return f"flicks a pebble into the air, and {'catches' if event.success else 'drops'} it"
        case events.WayBarred():
            return "bars the way"
        case events.PassageTried(barrier=barrier):
            outcome = "gets past" if event.success else "is stopped by"
            return f"{outcome} {called[barrier]}: {event.total} against {event.against}"
        case events.PhysicianCame():
            return "is tended by the court's physician"
        case events.TechniqueUsed(technique=technique):
            return f"uses {technique.name} for {_cost(technique)}"
        case events.GuardSet(wards=wards):
            return f"guards {listed([called[ward] for ward in wards])}"
        case events.AttackBegan(weapon=weapon):
            verbs = {Purpose.ATTACK: "attacks", Purpose.POEM: "tries a poem on", Purpose.COW: "tries to cow"}
            verb = verbs.get(event.kind, "insults")
            guardian = f", and {called[event.defender]} steps in" if event.defender != event.target else ""
            return f"{verb} {called[event.target]}{f' with {weapon.name}' if weapon else ''}{guardian}"
        case events.AuraSpent(points=points):
            return f"spends {points} Aura"
        case events.DamageTaken(from_block=True):
            return f"takes {event.amount} damage for blocking bare-handed"
        case events.DamageTaken(terms=parts):
            return f"takes {event.amount} damage: {parts[0].value}{terms(parts[1:])}"
        case events.LevelChanged(new=new):
            return f"is {'on ' * (new is Level.LAST_LEGS)}{new.label}"
        case events.ColourStopped(colour=colour):
            return f"lets {colour} chi stop flowing"
        case events.Shaken():
            losses = ["1 Aura"] * event.aura_lost + ["the River"] * bool(event.river_lost)
            return f"is shaken until the end of next round{f', and loses {listed(losses)}' if losses else ''}"
        case events.Treated(patient=patient):
            wounds = "the wounds" if patient == event.who else called[patient]
            healed = f", healing {event.healed} damage" if event.healed else ""
            return f"treats {wounds}{healed}" if event.success else f"fails to treat {wounds}"
        case events.SpeechGiven(ally=ally):
            if event.success and ally is not None:
                return f"speaks last words that refill {called[ally]}'s chi and Aura"
            return f"speaks last words that {'will be remembered' if event.success else 'are lost on the wind'}"
        case events.StatusChanged(status=status):
            return "falls into a coma" if event.after.fighters[event.who].in_coma else _STATUSES[status]
    return None


def _roll(event: events.RollSettled) -> str:
    play, check = event.play, event.check
    river = {RiverMove.KEEP: "", RiverMove.BANK: "banks", RiverMove.UNLEASH: "unleashes"}[play.move]
    if river:
        river += f" {_faces(play.moved)}{f' in place of {_faces(play.discarded)}' if play.discarded else ''} and "
    purpose: str = "Aura" if check.purpose is Purpose.AURA else check.purpose
    total = f"{terms(check.terms)} = {event.total}" if check.terms else ""
    if event.after.edition > 1 and check.skill:
        purpose = roll_name(check, (), None, None)
        total += "" if event.needs is None else f", needing {event.needs}"
    return f"{river}rolls {purpose} {dice(play.sets)}: {play.score}{total}"


def _outcome(event: events.AttackResolved, defender: str) -> str:
    scores = f"{event.total} against {event.against}"
    if event.hit:
        earned = f", for {dice_count(damage_dice(event.margin))}" if event.kind is Purpose.ATTACK else ""
        return f"{scores}: {'a critical' if event.critical else 'a hit'} by {event.margin}{earned}."
    return f"{scores}: {_foiled(event, defender)}."


def _foiled(event: events.AttackResolved, defender: str) -> str:
    if event.defence is None:
        return "the verse falls apart"
    verb = {Purpose.DODGE: "dodges", Purpose.BLOCK: "blocks"}.get(event.defence.purpose, "is unmoved")
    return f"{defender} {verb}"


def _cost(technique: Technique) -> str:
    return f"{technique.cost} {technique.colour}"


def _costs(*techniques: Technique | None) -> list[str]:
    return [_cost(technique) for technique in techniques if technique]


def _faces(faces: Faces) -> str:
    return " ".join(map(str, faces))


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def _upper(text: str) -> str:
    return text[:1].upper() + text[1:]
