"""Playing a cup by posted keys, with a bot to say which."""

from dojo_fights.widgets.monk_card import STATS
from dojo_rules import SeededDice, Side
from dojo_rules.unarmed.prompts import Question

# How long a person takes, in seconds.
_PAUSES = {"screen": 2, "words": 5, "corner": 8, "move": 3, "choice": 1, "guess": 2}
_STRIDE = 0.25


class CupPlayer:
    """`seconds` is the game time that has passed: every animation in full, and a person's pauses."""

    def __init__(self, player, bot):
        self.player, self.bot = player, bot
        self.seconds, self.screens, self.setups = 0.0, [], []

    def play(self):
        """From any screen of a cup to its summary."""
        player = self.player
        self.run = next(scene.run for scene in player.app.scenes if type(scene).__name__ == "CupScene")
        self.seat = self.bot.seat(SeededDice(self.run.progress.seed, "bot"), self.run.progress.rules)
        while (name := player.screen_name) != "CupSummaryScene":
            self.screens.append(name)
            if name == "CornerScene":
                self._move_points()
                self._fight()
            else:
                self._until(player.scene.hotspots)
                self._pause("words" if name in ("ChampionScene", "CeremonyScene") else "screen")
                player.tap("return")
        return self.run

    def _move_points(self):
        run, scene = self.run, self.player.scene
        wanted = self.bot.build(run.corner, run.purse, sum(match.is_win for match in run.fought))
        self._pause("corner")
        while run.build != wanted:
            by_need = sorted(STATS, key=lambda stat: wanted.stats[stat] - run.build.stats[stat])
            for stat in (by_need[0], by_need[-1]):
                self.player.tap(*["down"] * ((list(STATS).index(stat) - scene.menu.focus) % 7), "return")
            self._pause("move")
        self.player.tap("tab" if scene.menu.focus < len(STATS) else "return")

    def _fight(self):
        player = self.player
        self._until(lambda: hasattr(player.scene, "asked"))
        fight, seen = player.scene, None
        self.setups.append((fight.setup, fight.match))
        while True:
            self._until(lambda: player.scene is not fight or fight.asked)
            if seen is not None:
                self.seat.watch(fight.match.events[seen:])
            if player.scene is not fight:
                return
            prompt = fight.asked[Side.A]
            self._pause("guess" if prompt.matchup.guarded and prompt.question is not Question.BREATH else "choice")
            seen = len(fight.match.events)
            player.key(
                key := {"fist": "f", "breathe": "f", "kick": "g", "pass": "g"}.get(self.seat.answer(prompt), "t")
            )
            player.key(key, down=False)
            player.app.update(0)

    def _pause(self, kind):
        self.player.app.update(_PAUSES[kind])
        self.seconds += _PAUSES[kind]

    def _until(self, condition):
        for _ in range(4000):
            if condition():
                return
            self.player.app.update(_STRIDE)
            self.seconds += _STRIDE
        raise AssertionError(f"still waiting on {self.player.screen_name}")
