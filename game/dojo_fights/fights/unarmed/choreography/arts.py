"""How each art looks and sounds, by its id."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ArtShow:
    """`colour` is a ramp. A `grounded` effect rises from the floor behind the monks; others burst at the blow."""

    id: str
    colour: str
    grounded: bool = False

    @property
    def effect(self) -> str:
        """The name of both a picture and a sound."""
        return f"art_{self.id.replace('-', '_')}"

    @property
    def word(self) -> str:
        return f"word_{self.effect}"

    @property
    def aura(self) -> str:
        return f"aura_{self.colour}"


_ALL = (
    ArtShow("plain", "gold"),
    ArtShow("rising-crane", "linen", grounded=True),
    ArtShow("still-water", "sky", grounded=True),
    ArtShow("hundred-hands", "saffron"),
    ArtShow("untouchable", "indigo", grounded=True),
    ArtShow("sheathed-blade", "slate"),
    ArtShow("sudden-wind", "rose", grounded=True),
    ArtShow("hornet", "moss"),
    ArtShow("night-scythe", "indigo", grounded=True),
    ArtShow("temple-bell", "gold", grounded=True),
    ArtShow("thunder-fist", "sky"),
    ArtShow("black-bear", "crimson"),
    ArtShow("laughing-mountain", "jade", grounded=True),
)
ART_SHOWS = {show.id: show for show in _ALL}
