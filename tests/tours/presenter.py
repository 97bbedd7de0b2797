"""The presenter's tour of the unarmed rules."""


def tour(player):
    player.app.start_mode("tours")
    yield "choice of tours"
    player.choose("The dojo")
    scene = player.scene
    for place in range(len(scene.steps)):
        player.wait(4, frame=1)
        yield f"step {place + 1}"
        player.tap("pagedown")
    player.tap("tab")
    yield "chapters"
    player.tap("down", "down", "return", "right", "g")
    player.wait(0.5)
    yield "a step in the lab"
    player.tap("escape", "escape")
