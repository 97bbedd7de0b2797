"""The Weapons Court: armed fights under the wuxia rules."""
