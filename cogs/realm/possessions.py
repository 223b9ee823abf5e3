"""Whatever a realm has, and what each thing does. Most are rows of the rules that its sheet names by id."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from bot.text.effects import effect_words, without_names
from bot.text.markup import bold, bullets, lines, small
from bot.text.rule_rows import row_lines
from engine.core.effects import active_constructions
from engine.core.view import View
from engine.gm.catalogue import tables
from engine.gm.references import references
from engine.rules.row import Row
from engine.state.realm import Modifier

# These name what is past, to come or another's.
_NOT_ITS_OWN = ("omens", "matters", "learnt", "propositions")


@dataclass(frozen=True)
class Possession:
    names: tuple[str, ...]  # its own first
    explain: Callable[[], str]


def possessions(view: View) -> Iterator[Possession]:
    realm, known = view.realm, {table.key: table for table in tables(view.rules, view.settings)}
    owners = (realm, *view.provinces, *view.affairs.pacts_of(realm.id))
    named = (one for owner in owners for one in references(owner) if not one.place.startswith(_NOT_ITS_OWN))
    for table, key in dict.fromkeys((one.table, one.key) for one in named if one.table in known):
        yield _row(view, known[table].rows[key], known[table].title, *_caveats(view, table, key))
    for line, done in realm.research.items():
        research = view.rules.research[line]
        yield from (_row(view, step, f"A step of {research.name}") for step in research.steps[:done])
    for modifier in realm.modifiers:
        yield Possession((modifier.name,), partial(_explain_modifier, view, modifier))


def _row(view: View, row: Row, kind: str, *caveats: str) -> Possession:
    name = without_names(row.name)

    def explain() -> str:
        return lines(bold(name), small(kind), without_names(row.about), *caveats, bullets(row_lines(row, view.rules)))

    return Possession((name, *row.aliases), explain)


def _caveats(view: View, table: str, key: str) -> Iterator[str]:
    """Why something that the realm has is doing nothing at present."""
    if table == "constructions" and key not in active_constructions(view):
        built = key in view.realm.constructions
        yield "It lies dormant, since the realm is too small for it." if built else "It does nothing until it is built."
    for province in view.provinces if table == "holdings" else ():
        if key in province.idle or key in province.building:
            yield f"The one in {province.name} {'is idle, unpaid' if key in province.idle else 'is not yet built'}."


def _explain_modifier(view: View, modifier: Modifier) -> str:
    effects = (effect_words(effect, view.rules) for effect in modifier.effects)
    return lines(bold(modifier.name), small(f"Until {modifier.until}"), bullets(effects))
