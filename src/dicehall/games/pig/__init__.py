"""Pig: its rules, its play, and how both are shown."""
