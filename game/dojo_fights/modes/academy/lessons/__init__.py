"""Lessons that are played in the ring, with Master Pei as the teacher."""
