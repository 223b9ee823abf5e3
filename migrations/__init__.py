"""Alembic's migrations, which the bot runs when it starts."""
