"""The topics of `/rules` in words."""

from collections.abc import Mapping
from typing import Any

from bot.text.card import Card, Choice
from bot.text.markup import bullets, lines
from bot.text.routing import PICKED
from bot.text.rule_rows import row_lines
from bot.text.rules import SOURCES, RulesTopic
from cogs.game import routes
from engine.base.model import fields_of
from engine.gm.catalogue import tables
from engine.rules import Rules, load_rules
from engine.state.game import GameSettings

# What lies behind an event's options is for Secret Intel to reveal.
_BEHIND_THE_SCREEN = ("outcome", "failure", "skills", "modifier")


def topics(rules: Rules, settings: GameSettings) -> list[RulesTopic]:
    """Tables and single rules first, as they are the way in to the rest."""
    # Some of the GM's own figures are secret. `/why` explains the rest.
    shown = [table for table in tables(rules, settings) if table.rows and table.key != "figures"]
    first = sorted((RulesTopic(table, table.key if table.single else None) for table in shown), key=lambda t: t.name)
    return [*first, *(RulesTopic(table, key) for table in shown if not table.single for key in table.rows)]


def topic_card(topic: RulesTopic, rules: Rules, overrides: Mapping[str, Any]) -> Card:
    table = topic.table
    if topic.key is None:
        choices = [Choice(RulesTopic(table, key).name, key, RulesTopic(table, key).about) for key in table.rows]
        text = ", ".join(choice.label for choice in choices)
        return Card(table.title, text, menus=[routes.rules(table.key, PICKED).menu("Read one", choices)])
    row = table.rows[topic.key]
    own = overrides.get(table.key, {})
    changed = own if table.single else topic.key in own
    marks = [SOURCES[row.source], *(() if table.single else [table.title]), *(["Changed by the GM"] if changed else ())]
    ours = getattr(load_rules(), table.key)
    hidden = _BEHIND_THE_SCREEN if "answers" in fields_of(type(row)) else ()
    text = lines(
        topic.about, bullets(row_lines(row, rules, hidden, beside=ours if table.single else ours.get(topic.key)))
    )
    buttons = [] if table.single else [routes.rules(table.key, None).button(f"All {table.title}")]
    return Card(topic.name, text, buttons=buttons, footer=" · ".join(marks))
