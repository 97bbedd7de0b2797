"""An armed fight on screen, under the wuxia rules."""
