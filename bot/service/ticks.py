"""A tick as the table lives it: the engine's turn, its chronicle and posts, and the next deadline."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from bot import chronicle
from bot.chronicle import map_changes
from bot.chronicle.report import Account, report
from bot.chronicle.season import season_card
from bot.model.campaign import Campaign
from bot.model.change import Change, TurnRecord
from bot.model.journal import Page
from bot.model.outlines import NONE, unpack
from bot.model.passage import Passage
from bot.pictures.map_state import MapState
from bot.service import attendance, deadlines, ending, geography, images, seats
from bot.service.faults import TickFailed
from bot.service.games import Games
from bot.text import shared_routes
from bot.text.buttons import MAP, MY_REALM, MY_TURN
from bot.text.card import Card
from bot.text.decisions import decision_card
from bot.text.dialect import Dialect
from bot.text.markup import code, listed, small, when
from engine import replay, turn
from engine.base.calendar import Span
from engine.core.view import View
from engine.rules import Rules, load_rules
from engine.state.events import Event
from engine.state.game import Game
from engine.state.outlines import Outlines
from engine.steward import regency
from engine.steward.plan import Charge
from engine.voice import likeness

LATE = timedelta(minutes=15)


@dataclass
class Resolved:
    game: Game
    turn: TurnRecord
    card: Card
    accounts: dict[str, Account]


async def coming(games: Games, campaign: Campaign, span: Span, with_reports: list[str]) -> Callable[[], Resolved]:
    """The work of the coming tick, for a thread or the worker. It saves nothing."""
    earlier = await games.history.all_events(campaign, campaign.turn)
    told = await games.history.passages(campaign, limit=6 * chronicle.SEASONS_REMEMBERED, newest_first=True)
    since = campaign.game.date.seasons - chronicle.SEASONS_REMEMBERED
    recent = [passage for passage in reversed(told) if passage.date.seasons >= since]
    charges, outlines = seats.stewards_charges(campaign), await geography.asset(games, campaign)
    emblems = await images.emblems(games.assets, campaign)
    return partial(_worked_out, campaign.game, span, earlier, recent, with_reports, charges, outlines, emblems)


def _worked_out(
    game: Game,
    span: Span,
    earlier: list[Event],
    recent: list[Passage],
    with_reports: list[str],
    charges: Sequence[Charge],
    outlines: bytes | None,
    emblems: Mapping[str, bytes],
) -> Resolved:
    rules = load_rules(game.overrides)
    resolved = resolve(game, rules, span, earlier, recent, with_reports, charges, unpack(outlines), emblems)
    resolved.game.copied()  # A game that could not be read again must not be saved.
    return resolved


async def take(games: Games, change: Change, span: Span, *, scheduled: bool = False) -> None:
    """Tick the campaign within `change`."""
    campaign, before = change.campaign, change.campaign.game.date
    ending.check_clock(campaign.game)
    work = await coming(games, campaign, span, list(campaign.rooms))
    try:
        resolved = await games.compute(work)
    except Exception as error:
        raise TickFailed(span) from error
    late = campaign.deadline if scheduled and campaign.deadline and change.now - campaign.deadline > LATE else None
    # A replay after an undo is no second chance to give orders, so it is not counted.
    counts = campaign.game.date.next_turn() <= resolved.game.date and not campaign.game.foreseen
    newly_silent = attendance.close_season(campaign) if counts else []
    change.keep_snapshot()
    change.replace_game(resolved.game)
    change.record(resolved.turn)
    replay.give_again(change.play)
    deadlines.begin_turn(campaign, change.now)
    ending.stop_if_due(change)
    if not scheduled:
        campaign.quiet_ticks = 0

    deciding = {decision.realm for decision in resolved.game.decisions.values()}
    asked = {
        key: realm.name for key, realm in resolved.game.realms.items() if key in deciding and campaign.present(key)
    }
    goes_on = not resolved.game.ending.stops_the_clock(resolved.game.date)
    paused = deadlines.pause_if_abandoned(change) if scheduled and goes_on else None
    card = resolved.card.add(
        "What next",
        small(f"This tick is late: it was due {when(late)}.") if late else None,
        f"Decisions wait in {code('/inbox')} for {listed(asked.values())}." if asked else None,
        paused,
        ending.outlook(resolved.game) if ending.is_near(resolved.game) else None,
        deadlines.next_tick(campaign) if campaign.schedule and goes_on else None,
    )
    card.buttons = [shared_routes.report(str(resolved.game.date)).button("My report")]
    card.buttons += [MY_TURN, MY_REALM]
    card.buttons += [MAP] if card.picture else []
    pinged = [user for realm in asked for user in campaign.present(realm)]
    if scheduled and newly_silent:  # Otherwise the GM has it before them in /tick.
        attendance.offer_the_steward(card, campaign)
        pinged.append(campaign.founder)
    change.post(card, ping=[*pinged, campaign.founder] if paused else pinged)
    ending.announce(change, before)
    for realm, account in resolved.accounts.items():
        change.post(report(account), realm)
        for decision in account.to_decide:
            change.post(decision_card(account.view, decision), realm)


def resolve(
    before: Game,
    rules: Rules,
    span: Span,
    earlier: list[Event],
    recent: list[Passage],
    with_reports: list[str],
    charges: Sequence[Charge] = (),
    outlines: Outlines = NONE,
    emblems: Mapping[str, bytes] | None = None,
) -> Resolved:
    """All the slow work of a tick. `earlier` is what has happened since the last one."""
    game, events = regency.tick(before, rules, span, charges) if charges else turn.tick(before, rules, span)

    def seen_by(realm: str | None) -> list[Event]:
        return [event for event in (*earlier, *events) if event.audience.includes(realm)]

    public, onlooker = seen_by(None), View(game, rules, None)
    passages = chronicle.write(public, onlooker, recent)
    was = MapState.of(View(before, rules, None), map_changes.colours_worn(recent))
    now = MapState.of(onlooker, was.colours)
    map_changes.annotate(passages, was, now, recent)
    if passages:
        passages[-1].remembered = likeness.taken_away(View(before, rules, None), onlooker)
    card = season_card(onlooker, passages, public)
    if spec := map_changes.news_map(onlooker, outlines, was, now, recent, told=bool(passages)):
        card.picture = spec.bearing(emblems or {}).picture()
    if dialect := Dialect.of(game):  # They are kept as they are posted.
        passages = [passage.reworded(dialect.say) for passage in passages]
    return Resolved(
        game,
        TurnRecord(before.date, game.date, [Page.of(events)], passages),
        card,
        {realm: Account.of(View(game, rules, realm), seen_by(realm)) for realm in with_reports},
    )
