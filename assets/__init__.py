"""Data sets, lessons, fonts and translations that ship with the program."""
