"""Worlds from Azgaar's Fantasy Map Generator. Either of its files is read into an `Atlas`, which becomes a scenario.

These modules load shapely, which is slow, so import them where they are first needed.
"""
