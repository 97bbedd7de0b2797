from pathlib import Path

TESTS = Path(__file__).parent
SAMPLES = TESTS / "samples"  # As releases stored them. Never edit one: add another.
CASES = TESTS / "cases"
MONK_LISTS = TESTS / "data" / "monk_import"
