import subprocess
import sys
from pathlib import Path

HEAVY = {"alembic", "babel", "jinja2", "numpy", "PIL", "rapidfuzz", "rich", "shapely", "simcord", "sqlalchemy.orm"}
HEAVY |= {"bot.host.manual", "engine.scenario.outline"}
START = """
import asyncio, sys
import bot.host.cli, bot.host.serve
from bot.app import create_bot
from bot.settings import Settings
from bot.store.schema import migrate
from engine.base.model import _adapter
from engine.rules import Rules, shipped

async def start():
    async with create_bot(settings=Settings(_env_file=None, database_url=sys.argv[1])) as bot:
        await migrate(bot.database)
        await bot.load_cogs()

asyncio.run(start())
built = _adapter.cache_info().currsize
_adapter(Rules)
assert not shipped.cache_info().currsize and _adapter.cache_info().currsize > built  # Only homebrew needs them.
print(*sys.modules)
"""


def test_a_start_loads_no_heavy_library_that_it_can_do_without(empty_database):
    command = [sys.executable, "-c", START, f"sqlite:///{empty_database}"]
    loaded = set(subprocess.check_output(command, cwd=Path(__file__).parents[3], text=True).split())
    assert "cogs.world.map" in loaded and not HEAVY & loaded
