"""Dice 10000: its rules, its play, and how both are shown."""
