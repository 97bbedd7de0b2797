"""Exhibitions, tournaments and meets, for whichever mode holds one."""
