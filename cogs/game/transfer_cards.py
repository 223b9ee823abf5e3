"""What a file holds, as the GM is told before it is imported."""

from bot.files.importing import Imported
from bot.text.card import Card, File
from bot.text.markup import bold, bullets, count, lines, plain
from engine.scenario.remarks import Remarks, some

_ONE_TO_A_LINE = 8  # realms and rivals
_MOST_REMARKS = 8  # under one heading


def contents(imported: Imported) -> str:
    game, damaged = imported.game, imported.left_out
    standing = [polity for polity in game.polities() if polity.standing]
    rivals = sum(polity.id in game.rivals for polity in standing)
    wars = f" and {count(len(game.affairs.wars), 'war')}" if game.affairs.wars else ""
    return lines(
        f"It stands at {bold(game.date)}, with {count(len(game.realms), 'realm')} and {count(rivals, 'rival')}."
        f" It has {count(len(game.provinces), 'province')}{wars}.",
        bullets(f"{one.name}: {count(len(one.provinces), 'province')}" for one in standing)
        if len(standing) <= _ONE_TO_A_LINE
        else "Provinces: " + ", ".join(f"{one.name} {len(one.provinces)}" for one in standing) + ".",
        f"It is without {count(len(damaged), 'damaged page')} of its history." if damaged else None,
        bullets(plain(f"{place}: {what}"[:200]) for place, what in damaged[:3]),
    )


def with_remarks(card: Card, remarks: Remarks) -> Card:
    """Where the card has no room for them all, a file has."""
    headed = {"Guessed": remarks.guessed, "Renamed": remarks.renamed, "Left out": remarks.left_out}
    whole, is_cut = [], False
    for heading, entries in headed.items():
        shown = [each.told(some) for each in entries[:_MOST_REMARKS]]
        full = [each.told(", ".join) for each in entries]
        more = len(entries) - len(shown)
        card.add(heading, bullets(shown), f"…and {more:,} more." if more else None)
        whole += [heading, *(f"- {line}" for line in full), ""] if full else []
        is_cut |= any(len(each.names) > each.FEW for each in entries) or bool(more)
    if is_cut:
        card.files.append(File("in-full.txt", "\n".join(whole).encode()))
    return card
