"""Lists of monks, as people type them and spreadsheets save them. See docs/monks.md."""
