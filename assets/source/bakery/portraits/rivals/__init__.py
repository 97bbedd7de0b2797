"""The campaign's rivals. Each function bears a rival's id, and follows the `appearance` in rivals.json."""

from bakery.portraits.rivals.heirs import abbot, blade, grandmaster, smith
from bakery.portraits.rivals.townsfolk import courier, ferry, fox, judge, poet

FACES = (fox, ferry, courier, abbot, blade, smith, judge, poet, grandmaster)
