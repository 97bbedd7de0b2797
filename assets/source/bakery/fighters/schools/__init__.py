"""The three brotherhoods' builds and key poses."""

from bakery.fighters.schools import kung, taj, wang

SCHOOLS = {"wang": wang.SCHOOL, "taj": taj.SCHOOL, "kung": kung.SCHOOL}
