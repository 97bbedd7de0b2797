"""An unarmed fight on screen: the HUD, the director, and the screen that takes the choices."""
