"""The window, its controls and its panels. No mathematics."""
