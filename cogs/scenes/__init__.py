"""Roleplay at the table: scenes, dice, and messages for the chronicle."""
