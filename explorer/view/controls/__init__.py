"""Widgets that show one setting each. A control reads its value; it never keeps one."""
