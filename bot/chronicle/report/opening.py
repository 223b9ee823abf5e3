"""A report's first screen. All that it might say has a weight, from 1 to 10 as in the chronicle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.chronicle import telling
from bot.chronicle.report import books, briefs, moves, orders, reasons
from bot.chronicle.report.account import Account
from bot.chronicle.report.screen import Block, Item, fit
from bot.model.passage import Passage
from bot.text.ambitions import gauge, next_want
from bot.text.battles import undeployed
from bot.text.card import Card
from bot.text.crises import counting_down
from bot.text.dialect import Dialect
from bot.text.markup import code, count, lines, listed, small
from engine.ambitions import offers
from engine.ambitions.progress import seasons_left
from engine.core.decisions import Decided, DecisionPut
from engine.core.ledger import Changed
from engine.economy.rank import RankFell, RankRose
from engine.state.events import Event, events_of, facts_of
from engine.state.thread import THREAD_END
from engine.story.events import RealmEvent

_CHIEF_FIGURES = ("coin", "grain", "prosperity", "enthusiasm", "legitimacy", "renown")
_ESTATE_AND_HOUSE_FIGURES = ("revenue", "food", "wealth")
_AFTERMATH = 0.5  # less weight, for what follows from other news of the same tick
_LASTING = 6  # the least weight of what is still worth telling some seasons later
_SURE_DECISIONS = 3  # Beyond these, news of some weight comes first.


def opening(account: Account) -> Card:
    view, events = account.view, account.events
    outcomes = orders.outcomes(events)
    told = {outcome.news.id for outcome in outcomes if outcome.news}
    of_orders = {event.id for outcome in outcomes for event in outcome.events}
    news = [e for e in events if e.id not in told and briefs.weight(e) > (5 if e.id in of_orders else 0)]
    news = [event for event in news if not briefs.is_echo(event, view.realm.name)]
    blocks = [
        Block("Your orders", [outcome.item(view) for outcome in outcomes], "The dice"),
        Block("What befell", list(_news(news, account)), "The news"),
        Block("Figures", list(_figures(account)), "The books", figures=True),
        Block("At stake", list(_at_stake(account)) if account.is_latest else [], "My realm"),
        _decisions(account),
    ]
    card = fit(account.title, blocks, Dialect(view.setting).say)
    card.text = "" if card.sections else "Nothing to report."
    return card


def catching_up(account: Account, passages: Sequence[Passage]) -> Card:
    """One screen for several seasons: only the news that lasts, and each season's headline."""
    view = account.view
    outdated = [event.id for event in account.events if isinstance(event.fact, RankRose | RankFell)][:-1]
    news = [event for event in account.events if _lasts(event) and event.id not in outdated]
    troubles = [
        Item(f"⚠ {one.name}: stage {one.stage} of {THREAD_END} in {code('/threads')}.", 7.5)
        for one in view.threads.values()
    ]
    headlines = [one for one in passages if one.headline]
    blocks = [
        Block("In the world", [Item(one.full_title, 7 + n / 100) for n, one in enumerate(headlines)], "/chronicle"),
        Block("What befell you", list(_news(news, account)), "/report"),
        Block("Figures", [item for item in _figures(account) if item.weight >= _LASTING], "/report", figures=True),
        Block("At stake", [*troubles, *_at_stake(account)], "My realm"),
        _decisions(account),
    ]
    return fit(f"{view.realm.name} while you were away", blocks, Dialect(view.setting).say)


def _lasts(event: Event) -> bool:
    """Of the realm's events and decisions, only the figures and the count of defaults are left."""
    fact = event.fact
    return isinstance(fact, Decided) or (briefs.weight(event) >= _LASTING and not isinstance(fact, RealmEvent))


def _news(news: list[Event], account: Account) -> Iterator[Item]:
    """The same thing said twice is one item, and so are all of a kind that has words for several."""
    alike: dict[str, list[Event]] = defaultdict(list)
    ids = {event.id for event in news}
    said = {event.id: _line(event, account) for event in news}
    for event in news:
        if line := said[event.id]:
            alike[event.kind if briefs.brief(event).several else line].append(event)
    for same in alike.values():
        event, line = same[-1], said[same[-1].id]
        if len(same) > 1 and (several := briefs.brief(event).several):
            line = telling.fill(several, account.date, {"facts": [one.fact for one in same]})
        yield Item(f"• {line}", briefs.weight(event) - (_AFTERMATH if event.cause in ids else 0))


def _line(event: Event, account: Account) -> str:
    """An event that only puts a question is left to the list of what there is to decide."""
    if title := briefs.brief(event).title:
        caused = (change.fact for change in events_of(Changed, account.events) if change.cause == event.id)
        if moved := moves.sentence(caused, account.view):
            return f"{telling.render(title, event)}: {moved}"
        if any(decision.title == getattr(event.fact, "title", None) for decision in account.to_decide):
            return ""
    words = briefs.words(event)
    return words and f"{words} {reasons.why(event, account.events)}".strip()


def _figures(account: Account) -> Iterator[Item]:
    realm = account.view.realm
    net = books.net(facts_of(Changed, account.events))
    own = {move.figure: move for move in net if move.holder == realm.id and move.figure != "authority"}
    yield from (Item(books.ended(own.pop(figure)), 8) for figure in _CHIEF_FIGURES if figure in own)
    for name, holder in (("Estate", realm.estate), ("House", realm.house)):
        for move in (move for move in net if holder and move.holder == holder.id):
            yield Item(f"{name} {books.ended(move)}", 4.2 if move.figure in _ESTATE_AND_HOUSE_FIGURES else 0.5)
    yield from (Item(books.ended(move), 3.5 if books.field(move) == "loyalty" else 1.5) for move in own.values())


def _at_stake(account: Account) -> Iterator[Item]:
    view = account.view
    if battles := undeployed(view):
        yield from (Item(f"⚔ {line}", 9.2) for line in battles)
    elif enemies := view.affairs.enemies(view.realm.id):
        yield Item(f"⚔ You are at war with {listed(view.names[key] for key in enemies)}.", 7.2)
    yield from (Item(f"⚠ {line}", 8.8) for line in counting_down(view))
    for ambition in view.realm.ambitions.values():
        left = seasons_left(view, ambition)
        term = "with the GM" if ambition.awaiting else f"{count(left, 'season')} left"
        line = f"🎯 {ambition.name} {gauge(view, ambition, 4)}".strip() + f", {term}"
        fuller = lines(line, small(want)) if (want := next_want(view, ambition)) else ""
        yield Item(line, 7.5 if left <= 2 else 6.6, fuller, 7 if left <= 2 else 4.8)
    # One who has an ambition is told of others only when they are new.
    untold = not view.realm.ambitions or facts_of(offers.AmbitionsOffered, account.events)
    if view.realm.standing and untold and offers.on_offer(view):
        yield Item(f"🎯 There is an ambition to choose in {code('/ambition')}.", 3.5 if view.realm.ambitions else 5.5)


def _decisions(account: Account) -> Block:
    if not account.is_latest:
        asked = [Item(f"• {put.title}", 4) for put in facts_of(DecisionPut, account.events)]
        return Block("You were asked", asked, "The news")
    waiting = [
        Item(f"• {decision.title}", 9.5 if number < _SURE_DECISIONS else 7)
        for number, decision in enumerate(account.to_decide)
    ]
    return Block("To decide", waiting, "My turn")
