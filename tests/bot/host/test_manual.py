from pathlib import Path

from bot.host.manual import commands, rules
from engine.rules import load_rules

ROOT = Path(__file__).parents[3]


def test_the_rules_reference_is_not_stale():
    is_fresh = (ROOT / rules.PAGE).read_text("utf-8") == rules.rules_page(load_rules())
    assert is_fresh, "The rules have changed. From the project's root, run: python -m bot.host.manual"


async def test_the_command_reference_is_not_stale(server):
    is_fresh = (ROOT / commands.PAGE).read_text("utf-8") == commands.commands_page(server.bot.tree)
    assert is_fresh, "The commands have changed. From the project's root, run: python -m bot.host.manual"
