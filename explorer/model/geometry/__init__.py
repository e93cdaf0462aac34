"""The coordinates that panels draw."""
