"""Making and keeping monks of one's own. See docs/monks.md."""
