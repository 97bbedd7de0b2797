"""What the campaign has earned, and what that unlocks elsewhere: arenas and looks, never stats."""

from dojo_fights.system.storage.document import Format
from dojo_rules.campaign import Records

RECORDS: Format[Records] = Format("records.json", Records(), Records.from_data, Records.to_data)
