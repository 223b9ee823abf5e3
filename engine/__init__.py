"""The game itself: no Discord, database, clock, file write or global random.

Start reading at `turn`. The layers are listed in `pyproject.toml`, where `lint-imports` holds them.
"""
