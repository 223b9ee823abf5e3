"""Searching a whole database, with no help from the code that erases."""

import json
import sqlite3
import zlib
from contextlib import closing, suppress

from sqlalchemy import select

from bot.store.tables import metadata


async def every_value(database):
    """Each value in each table, with its place. What is packed is unpacked, and JSON is followed to its leaves."""
    found = []
    for table in metadata.sorted_tables:
        for row in await database.rows(select(table)):
            for column, value in row._mapping.items():
                found += _leaves(f"{table.name}.{column}", value)
    return found


def _leaves(place, value):
    if isinstance(value, bytes):
        with suppress(zlib.error):
            value = zlib.decompress(value)
        value = value.decode(errors="replace")
    if isinstance(value, str) and value.startswith(("{", "[")):
        with suppress(ValueError):
            value = json.loads(value)
    if isinstance(value, dict):
        for key, member in value.items():
            yield f"{place}.(key)", key
            yield from _leaves(f"{place}.{'*' if key.isdecimal() else key}", member)
    elif isinstance(value, list):
        for member in value:
            yield from _leaves(f"{place}.*", member)
    else:
        yield place, str(value)


async def places_of(database, *wanted):
    return {place for place, value in await every_value(database) if any(str(one) in value for one in wanted)}


def in_the_bytes(file, user, *others):
    """Which of these the file or its log holds. SQLite writes an id as digits within text, or as 8 bytes."""
    data = b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))
    wanted = [str(user).encode(), user.to_bytes(8), *(one.encode() if isinstance(one, str) else one for one in others)]
    return [one for one in wanted if one in data]


def damage(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)
