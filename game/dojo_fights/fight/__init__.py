"""An unarmed fight on screen: the HUD, the choreography and the scene that takes the choices."""
