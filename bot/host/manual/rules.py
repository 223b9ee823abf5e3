"""The rules reference in the docs."""

import re
from pathlib import Path

from bot.text.effects import effect_words
from bot.text.rule_rows import row_lines
from bot.text.rules import SOURCES, RulesTopic
from engine.base.phrases import capitalised
from engine.core.measures import MEASURES
from engine.core.measures.realms import OTHER
from engine.gm.catalogue import Table, tables
from engine.rules import Rules
from engine.rules.effects import Effect, Figure

PAGE = Path("docs/rules/reference.md")

_PREFACE = """\
# Rules reference

Every table and number as shipped. `/rules` shows the same rows as your own game has them. The id in each heading is
the one to use in a [homebrew](../homebrew.md) file. Rows adapted from *Realm Management* are CC BY-SA 3.0; see
[NOTICE](../../NOTICE).

This page is made from `engine/rules/tables/` by `python -m bot.host.manual`. Edit the tables, not the page.
"""


def rules_page(rules: Rules) -> str:
    parts: dict[str, list[Table]] = {}
    for table in tables(rules):
        parts.setdefault(table.part.removesuffix("Rules"), []).append(table)
    contents = ", ".join(f"[{part}](#{part.lower()})" for part in (*parts, "Figures", "Measures"))
    blocks = [_PREFACE.strip(), f"Parts: {contents}."]
    for part, its_tables in parts.items():
        blocks += [f"## {part}", *(_table(table, rules) for table in its_tables if table.rows)]
    figures = (f"| `{figure}` | {effect_words(Effect(figure=figure, amount=2), rules)} |" for figure in Figure)
    blocks += ["## Figures", "\n".join(["| Figure | An effect with `amount = 2` |", "|---|---|", *figures])]
    blocks += ["## Measures", *map(_measures, MEASURES)]
    return "\n\n".join(blocks) + "\n"


def _measures(role: str) -> str:
    lines = [f"### Measures of `{role}`", "", "| Measure | What it is |", "|---|---|"]
    for name, measure in (OTHER if role == "other" else MEASURES[role]).items():
        key, words = (f":<{measure.keys}>", measure.words.format("…")) if measure.keys else ("", measure.words)
        words = "a figure of the GM's own" if measure.keys == "figures" else words
        lines.append(f"| `{name}{key}` | {'Whether it is ' + words if measure.yes_or_no else capitalised(words)} |")
    return "\n".join(lines + ["", "It also has each of a realm's measures, as its own."] * (role == "other"))


def _table(table: Table, rules: Rules) -> str:
    heading = f"### {table.title} (`{table.key}`)"
    if table.single:
        topic = RulesTopic(table, table.key)
        row = table.rows[table.key]
        figures = "".join(f"\n- {line}" for line in row_lines(row, rules))
        return f"{heading}\n\n**{SOURCES[row.source]}.** {topic.about}\n{figures}".strip()
    lines = [heading, "", "| Row | Source | What it is | Numbers and effects |", "|---|---|---|---|"]
    for key, row in table.rows.items():
        topic = RulesTopic(table, key)
        figures = "<br>".join(row_lines(row, rules))
        cells = (f"{topic.name} (`{key}`)", SOURCES[row.source], topic.about, figures)
        lines.append("| " + " | ".join(re.sub(r"\s+", " ", cell).replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(lines)
