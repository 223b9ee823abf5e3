"""The command reference in the docs."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from discord import AppCommandType, app_commands

PAGE = Path("docs/commands.md")

_PREFACE = """\
# Commands

Every command, as Discord shows it. An option in `[brackets]` can be left out. [The player's guide](playing.md) and
[the GM's guide](gm.md) say when to use them. `python -m bot.host.manual` writes this page from the command tree.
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
    for menu in tree.get_commands(type=AppCommandType.message):
        rows["## In a message's menu, under Apps"].append(f"| **{menu.name}** | {menu.extras['about']} | |")
    head = ["", "| Command | Does | Options |", "|---|---|---|"]
    return "\n".join([_PREFACE, *("\n".join([heading, *head, *its, ""]) for heading, its in rows.items())])


def _option(option: app_commands.Parameter) -> str:
    name = option.display_name if option.required else f"[{option.display_name}]"
    choices = ", ".join(f"`{choice.name}`" for choice in option.choices)
    return f"`{name}` {option.description}" + (f" ({choices})" if choices else "")
