"""The Weapons Court's figures: fighters in any weapons and armour, the child, and the court's own pictures.

`ArmedActor(look, place, facing, carried, armour)` is an `Actor` for a `Stage` and a `Blow`. Weapons and armour go by
their ids. He starts with nothing drawn. `wield(drawn)` and `wound` (0 healthy to 5 dying) may change at any time, and
`play` picks the variant of each of these names that suits them:

    loops       idle, walk, sprint (the caller moves x), guard, dying, stand, victory_loop
    moves       advance, retreat (both through `hop`), draw (after `wield`), taunt, flourish, treat
    attacks     those of `attacks()`: cut and thrust, the punches and kicks, shoot, or throw
    answers     block_, dodge_, shrug_ and ko_, each high and mid
    ceremony    bow and rise (both end standing, then ready), ready (stand to idle), victory (then victory_loop)
    kneel       stays on its last frame; so does a ko_ played with `then=None`, or it may go on to dying

An attack's `contact`, `reach` and `zone` are in `body.animations`, as are the flourish's. For shoot and throw,
`contact` is the release and `reach` is where the missile starts. At wound 5 he stands as at 4, until he is felled.

The face "child" carries nothing. It has frightened and run (loops), fall (stays down) and cheer (a loop), and does
something childlike for every other name but the attacks.

`armed_picture(name)` gives arrow and iron_ball (flying right, anchored at the head), clash, slash, aura and chi_burst
(all anchored at the centre; the last two go on a fighter's middle, 60 pixels up), icon_<id> for each weapon and
armour, d10, d10_river and d10_small (the frame is the face), and d10_tumble.
"""

from dojo_fights.fights.armed.figures.actor import ArmedActor
from dojo_fights.fights.armed.figures.pictures import armed_picture

__all__ = ["ArmedActor", "armed_picture"]
