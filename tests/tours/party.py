"""Every screen of the quick fight, versus, the tournament and the party modes."""

from tests.modes.party import steps


def tour(player):
    steps.save_monks(player, ["W" * 24, "李小龍"] + [f"Novice {number}" for number in range(40)])
    steps.save_monks(player, ["Slippery Eel"], ev=3)
    for part in (_exhibitions, _tournament, _draft, _blind_build, _bracket, _round_robin, _king, _survival):
        for name in part(player):
            player.wait(0.4)
            yield name
        player.tap("escape")
        if player.screen_name == "Dialog":
            player.choose("Leave")
        while player.screen_name != "TitleScene":
            player.tap("escape")


def _exhibitions(player):
    player.choose("Quick fight")
    yield "quick-select"
    player.tap("up")
    yield "build-tile"
    player.tap("escape")
    player.choose("Versus")
    yield "versus-select"
    player.tap("h")
    player.choose("Even the odds")
    yield "versus-terms"
    player.choose("Seed")
    yield "seed-entry"
    player.tap("escape", "escape", "g", "f")
    yield "versus-arcade-and-handicap"
    player.tap("g", "return")
    steps.fight(player)
    yield "versus-result"


def _tournament(player):
    player.choose("Tournament", "Plain knockout")
    yield "tournament-select"
    player.tap(*["left"] * 13, "return")
    yield "special-monk-refused"
    player.wait(3)
    player.tap("right", "return")
    yield "tournament-draw"
    player.tap("escape")
    yield "tournament-leave"
    player.choose("Leave")
    player.tap("escape", "escape")
    player.choose("Tournament", "Plain knockout")
    yield "tournament-continue"
    player.choose("Continue")
    steps.play_to_the_end(player)
    yield "tournament-decided"
    player.choose("Ceremony")
    player.wait(2.5)
    yield "ceremony"


def _draft(player):
    player.choose("Party")
    yield "party-menu"
    player.choose("Snake draft")
    yield "draft-setup"
    player.choose("Start")
    yield "draft-first-pick"
    for _ in range(3):
        player.click(player.scene.hotspots()[-1].rect.center)
    yield "draft-under-way"
    steps.draft_all(player)
    yield "draft-over"
    player.choose("To the meet")
    player.tap("w")
    yield "meet-secret-leads"
    player.tap("left")
    yield "meet-leads-revealed"
    player.choose("Fight")
    steps.fight(player)
    player.choose("Continue")
    yield "meet-who-answers"
    steps.meet_to_the_end(player)
    yield "meet-decided"


def _blind_build(player):
    player.choose("Party", "Blind build", "Start")
    yield "blind-first-hand-over"
    for name in ("blind-second-hand-over", "blind-both-ready"):
        player.choose("Start from another")
        player.tap("return", "tab")
        yield name


def _bracket(player):
    player.choose("Party", "Bracket")
    yield "lobby-of-six"
    steps.set_to(player, Entrants=13, People=3)
    player.tap("tab", "return")
    yield "seat-select"
    player.tap("down", "down", "down", "return")
    yield "lobby-of-thirteen"
    player.choose("Start")
    yield "bracket-with-byes"
    steps.play_to_the_end(player)
    yield "bracket-decided"


def _round_robin(player):
    player.choose("Party", "Round robin")
    steps.set_to(player, Entrants=5, Best_of=1)
    player.choose("Start")
    yield "round-robin-of-five"
    steps.play_to_the_end(player)
    yield "round-robin-decided"
    player.choose("Ceremony", "Play again")
    steps.set_to(player, Entrants=16, People=0)
    player.choose("Start", "Watch")
    player.reach("FixtureScene")
    yield "watching-the-ai"
    player.tap("return")
    steps.next_offer(player)
    player.choose("Skip AI matches")
    player.wait(5)
    yield "round-robin-of-sixteen"


def _king(player):
    player.choose("Party", "King of the ring")
    yield "king-lobby"
    steps.set_to(player, Entrants=7, People=5)
    player.choose("Start")
    yield "king-first-bout"
    steps.play_to_the_end(player)
    yield "king-decided"


def _survival(player):
    player.choose("Party", "Survival")
    yield "survival-select"
    player.tap("right", "return")
    yield "survival-first-challenger"
    steps.play_to_the_end(player)
    yield "survival-over"
