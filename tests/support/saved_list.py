"""The list of what is saved: every field, kind and row id. `python -m tests.support.saved_list` writes it again."""

from fnmatch import fnmatchcase

from bot.files.exports import Export
from bot.model.campaign import CampaignHeader
from bot.model.change import Post
from bot.model.journal import JournalEntry
from bot.model.passage import Passage
from bot.service.seats import Unseated
from bot.text.card import Card
from engine.base.model import members_of
from engine.facts import FACTS
from engine.handlers import DECISIONS, ORDERS
from engine.rules import Rules, load_rules
from engine.scenario.outline import Outline
from engine.state.game import Game
from engine.state.outlines import Outlines
from tests.support.kept import SAVED, Kept
from tests.support.shapes import REQUIRED, expanded, listed

LIST = SAVED / "list.txt"

_DOCUMENTS = {
    "rules": Rules,
    "event": JournalEntry,
    "game": Game,
    "outlines": Outlines,
    "passage": Passage,
    "campaign": CampaignHeader,
    "unseated": Unseated,
    "post": Post,
    "post.card": Card,
    "export": Export,
    "scenario": Outline,
}
_MARKS = ("game.version: *", "export.seneschal_export: *")  # Every upgrade raises these.


def today():
    facts = {f"fact.{kind}": fact for kind, fact in FACTS.items()}
    shapes = listed(_DOCUMENTS | dict(sorted(facts.items())))
    return sorted(
        {line for line in shapes if not fnmatchcase(line, "export.*: same as *")}  # Those are upgraded on their own.
        | {
            f"rules.{table}.{key}: row"
            for table, rows in members_of(load_rules()).items()
            if isinstance(rows, dict)
            for key in rows
        }
        | {f"order.{kind}: kind" for kind in ORDERS.kinds}
        | {f"decision.{kind}: kind" for kind in DECISIONS}
    )


def text():
    return "".join(f"{line}\n" for line in today())


def released(format):
    return Kept(format).read("list.txt").decode().splitlines()


def unaccounted(older, newer, upgrade):
    """The entries that would stop an older document from opening, and that the upgrade does nothing about."""
    was, now = expanded(older), expanded(newer)
    moved = {path: upgrade.renamed.path(path) for path in {path for path, _ in was}}
    kept = {(moved[path], what) for path, what in was}
    gone = {
        (path, what)
        for path, what in was
        if (moved[path], what) not in now and what != REQUIRED and not what.startswith("ids of")
    }
    demanded = {
        (path, what)
        for path, what in now - kept
        if what == REQUIRED
        and {(path.rpartition(".")[0], "object"), (path.rpartition(".")[0], "list")} & kept
        and ("*" in path or not path.startswith("rules."))  # The shipped rules supply all but a GM's own rows.
    }
    rows = (row for row in upgrade.renamed.rows if row.split(".")[1] in upgrade.renamed.places.ambiguous)
    ambiguous = {(f"rules.{row}", "row, whose id another table has too") for row in rows}
    covered = [*_MARKS, *(pattern for step in upgrade.steps for pattern in step.covers)]
    entries = (f"{path}: {what}" for path, what in gone | demanded | ambiguous)
    return sorted(entry for entry in entries if not any(fnmatchcase(entry, pattern) for pattern in covered))


if __name__ == "__main__":
    LIST.write_text(text(), "utf-8", newline="\n")
