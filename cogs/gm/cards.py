"""What the GM is shown, and offered, of the whole game."""

from collections.abc import Callable, Iterator

from bot.chronicle import telling
from bot.chronicle.report import moved, outcome
from bot.model.campaign import CampaignHeader
from bot.text import shared_routes
from bot.text.card import Button, Card, Choice
from bot.text.markup import bar, bold, code, lines, listed
from bot.text.outcomes import in_figures
from engine.core import narration, outcomes
from engine.core.ledger import Changed
from engine.core.play import Play
from engine.gm import editing, story, targets
from engine.gm.entries import Number, RelationshipLine, SheetLine
from engine.state.decisions import Scene
from engine.state.game import Game
from engine.state.holder import Holder
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.rival import Rival
from engine.state.thread import THREAD_END, Thread

HOW_TO_WRITE_AN_EVENT = lines(
    "Give each answer a line: its label, then its effects, then what is told once it is chosen.",
    code("Pay them | Coin -30 | The raiders took the silver and left."),
    code("Bar the gates | Unrest +10, Nobles loyalty +1"),
    f"The {bold('last')} answer is the default. Players see only the labels.",
)


def in_the_inbox(play: Play, header: CampaignHeader) -> int:
    return len(story.awaiting(play)) + len(header.requests)


def inbox_button(waiting: int) -> Button:
    return shared_routes.gm_inbox().button(f"GM's inbox ({waiting})", style="primary" if waiting else "secondary")


def target_choices(game: Game, *kinds: type[Holder]) -> Iterator[Choice]:
    for target in targets.targets(game):
        if isinstance(holder := target.holder, kinds or Holder):
            owner = isinstance(holder, Province) and holder.owner and game.polity(holder.owner).name
            yield Choice(target.label, note=f"province of {owner}" if owner else target.kind)


def field_choices(play: Play, target: str, fits: Callable[[SheetLine], bool]) -> Iterator[Choice]:
    holder = targets.find_any(play.game, target)
    entries = [
        entry for entry in editing.sheet(play, holder) if fits(entry) and not isinstance(entry, RelationshipLine)
    ]
    yield from (Choice(entry.label, note=entry.shown) for entry in entries if not entry.is_blank)
    if isinstance(holder, Polity):
        yield Choice(editing.RELATIONSHIP, note="name the other side in toward")
    yield from (Choice(entry.label, note=entry.shown) for entry in entries if entry.is_blank)


def is_number(entry: SheetLine) -> bool:
    return isinstance(entry, Number)


def edited(edit: editing.Edit) -> str:
    if edit.before == edit.after:
        return f"{bold(edit.holder.name)} already has {edit.label} {edit.after}."
    return f"{bold(edit.holder.name)}: {edit.label} {edit.after} (was {edit.before})."


def rival_card(play: Play, rival: Rival, *, new: bool) -> Card:
    game, rules = play.game, play.rules
    text = lines(
        f"Temperament {rules.temperaments[rival.temperament].name}",
        f"Rank {rules.ranks[rival.rank].name}",
        f"Ruler {rival.ruler}",
        f"Field Power {rival.field_power}",
        f"Lands: {listed(province.name for province in game.lands(rival))}",
        f"Borders: {listed(game.polity(key).name for key in game.neighbours(rival)) or 'nobody'}",
        "Scripted: it makes only the moves that you set with /gm move." if rival.scripted else None,
    )
    title = f"{rival.name} is on the map" if new else rival.name
    return Card(title, text, footer="/gm set changes its figures and relationships.", tone="good")


def thread_card(play: Play, thread: Thread) -> Card:
    realm, kind = play.game.realms[thread.realm], outcomes.kind_of(play.rules, thread)
    if thread.id not in play.game.threads:
        ending = "Its consequence has happened." if thread.stage else "It is closed."
        return Card(thread.name, lines(ending, *outcome(play.events, play.view(realm))), tone="good")
    ends = (in_figures(play.view(realm), each, thread.scene) for each in kind.consequences)
    text = lines(
        bar(thread.stage, THREAD_END, THREAD_END),
        f"In {bold(realm.name)}, at {thread.stage} of {THREAD_END}. It grows by 1 a month while nobody works on it.",
        "It is hidden from them." if thread.hidden else None,
        f"Skills: {listed((play.rules.skills[skill].name for skill in kind.skills), 'or')}",
        f"At {THREAD_END}: {'; or '.join(ends) or 'nothing happens by itself'}.",
    )
    return Card(thread.name, text, tone="good")


def record(play: Play) -> list[str]:
    """All that has just been done, whoever else may hear of it."""
    gm = play.onlooker()
    return [moved(one.fact, gm) if isinstance(one.fact, Changed) else telling.line(one) for one in play.events]


def thread_choices(play: Play, typed: str) -> Iterator[Choice]:
    realm = targets.find_realm(play.game, typed)
    for thread in outcomes.threads_of(play, realm):
        yield Choice(thread.name, note=f"open, at {thread.stage}" + (", hidden" if thread.hidden else ""))
    for row in play.rules.threads.values():
        scenes = (Scene(province=province) for province in realm.provinces)
        for name in dict.fromkeys(narration.fill(play, realm, scene, row.name) for scene in scenes):
            yield Choice(name, note="new")
