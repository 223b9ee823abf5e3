"""These tests run on SQLite and, where TEST_POSTGRES_URL names a server to make scratch databases on, PostgreSQL."""

import os
import secrets

import pytest
from sqlalchemy import make_url

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
KINDS = ["sqlite", "postgresql"] if POSTGRES else ["sqlite"]


@pytest.fixture(params=KINDS)
async def new_database(request, tmp_path):
    """Makes an empty database, and returns its URL."""
    made = []

    async def administer(statement):
        import asyncpg

        connection = await asyncpg.connect(POSTGRES)
        await connection.execute(statement)
        await connection.close()

    async def make():
        name = f"seneschal_test_{secrets.token_hex(6)}"
        if request.param == "sqlite":
            return f"sqlite:///{tmp_path / name}.db"
        await administer(f"CREATE DATABASE {name}")
        made.append(name)
        return make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)

    yield make
    for name in made:
        await administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
async def database_url(new_database):
    return await new_database()
