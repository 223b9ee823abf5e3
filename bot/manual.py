"""The command reference in the docs. `python -m bot.manual` writes it afresh, and the rules reference with it."""

import asyncio
from collections import defaultdict
from pathlib import Path
from typing import Any

from discord import app_commands

from bot.app import create_bot
from bot.settings import Settings
from bot.text import reference
from engine.rules import load_rules

PAGE = Path("docs/commands.md")

_PREFACE = """\
# Commands

Every command, as Discord shows it. An option in `[brackets]` can be left out. [The player's guide](playing.md) and
[the GM's guide](gm.md) say when to use them. `python -m bot.manual` writes this page from the command tree.
"""


def commands_page(tree: app_commands.CommandTree[Any]) -> str:
    rows: dict[str, list[str]] = defaultdict(list)
    for command in sorted(tree.walk_commands(), key=lambda one: (one.parent is not None, one.qualified_name)):
        if isinstance(command, app_commands.Command):
            group = command.parent
            heading = f"## `/{group.name}`\n\n{group.description}." if group else "## Single commands"
            options = "<br>".join(map(_option, command.parameters))
            cells = (f"`/{command.qualified_name}`", command.description, options)
            rows[heading].append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    head = ["", "| Command | Does | Options |", "|---|---|---|"]
    return "\n".join([_PREFACE, *("\n".join([heading, *head, *its, ""]) for heading, its in rows.items())])


def _option(option: app_commands.Parameter) -> str:
    name = option.display_name if option.required else f"[{option.display_name}]"
    choices = ", ".join(f"`{choice.name}`" for choice in option.choices)
    return f"`{name}` {option.description}" + (f" ({choices})" if choices else "")


async def _from_the_tree() -> str:
    async with create_bot(settings=Settings(database_url="sqlite://")) as bot:
        await bot.load_cogs()
        return commands_page(bot.tree)


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(_from_the_tree()), "utf-8", newline="\n")
    reference.PAGE.write_text(reference.reference(load_rules()), "utf-8", newline="\n")
