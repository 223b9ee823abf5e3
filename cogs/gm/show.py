"""`/gm show`, `as` and `preview`: the GM looks behind the screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from bot.chronicle.report import page_buttons, report
from bot.service import ticks
from bot.service.faults import TickFailed
from bot.service.jobs import JobFailed
from bot.text import shared_routes
from bot.text.card import Button, Card, Choice
from bot.text.markup import italic, lines
from bot.text.routing import PICKED
from bot.ui import Caller, Cog
from cogs.gm import routes, show_cards
from cogs.gm.desk import look, naming
from cogs.gm.stand_in import StandIn
from engine.base.calendar import Span
from engine.gm import targets
from engine.state.realm import Realm

cog = Cog("GM's screen")

_UNSEEN = "unseen"  # a page of the preview, as a realm's id is
_NOT_SAVED = italic("A preview: nothing is saved or posted. It holds until someone changes an order or a figure.")


@cog.command(
    "gm show",
    target=naming("Whose whole sheet; leave it out for the world"),
)
async def show(caller: Caller, target: str | None = None) -> Card:
    """See everything, secrets and all."""
    game = caller.campaign.game
    if target and (part := targets.part_named(game, target)):
        return await _show(caller, part.keeper, targets.kind_of(part).capitalize())
    return await _show(caller, targets.find_any(game, target).id if target else None)


@cog.action(routes.show)
async def _show(caller: Caller, holder_id: str | None = None, part: str = "") -> Card:
    play = await look(caller, "looked behind the screen")
    found = (target.holder for target in targets.targets(play.game) if target.holder.id == holder_id)
    holder = next(found, None)
    if holder:
        return show_cards.whole_sheet(play, holder, part)
    return show_cards.secrets_card(play) if part == show_cards.SECRETS else show_cards.world_card(play, caller.campaign)


@cog.command("gm as", realm=naming("A player realm", Realm))
async def as_realm(caller: Caller, realm: str) -> None:
    """See a realm as its players see it."""
    await _look(caller, targets.find_realm(caller.campaign.game, realm).id, shared_routes.realm.name)


@cog.action(routes.as_realm)
async def _look(caller: Caller, realm_id: str, card: str, *args: str) -> None:
    await look(caller, "looked through a realm's eyes")
    await StandIn(caller, realm_id).look(card, *args)


@cog.command("gm preview", span="How far: to the end of the month, the season (the default) or the game year")
async def preview(caller: Caller, span: Literal["month", "season", "year"] = "season") -> Card:
    """See the coming tick without saving it."""
    return await _preview(caller, Span(span))


@cog.action(routes.preview)
async def _preview(
    caller: Caller, span: Span, realm_id: str = "", page: shared_routes.ReportPage | None = None
) -> Card:
    await look(caller, "previewed the coming tick")
    campaign, games = caller.campaign, caller.bot.games
    work = await ticks.coming(games, campaign, span, [realm_id] if realm_id in campaign.game.realms else [])
    try:
        card, buttons = await games.luxuries.apart(caller.guild_id, partial(_foreseen, work, span, realm_id, page))
    except JobFailed as error:
        raise TickFailed(span) from error
    realms = [Choice(realm.name, realm.id) for realm in campaign.game.realms.values() if realm.standing]
    pages = {"": "The chronicle", _UNSEEN: "Behind the screen"}
    buttons += [routes.preview(span, key).button(label) for key, label in pages.items() if key != realm_id]
    buttons.append(shared_routes.tick(span.value).button("Move the clock"))
    menus = [routes.preview(span, PICKED).menu("A realm's report", realms)]
    return replace(card, buttons=buttons, menus=menus).noting(_NOT_SAVED)


def _foreseen(
    work: Callable[[], ticks.Resolved], span: Span, realm_id: str, page: shared_routes.ReportPage | None
) -> tuple[Card, list[Button]]:
    resolved = work()
    if realm_id == _UNSEEN:
        return Card(
            "Behind the screen", lines(*show_cards.unseen(resolved.turn.pages[0])) or "Nothing goes unseen."
        ), []
    if account := resolved.accounts.get(realm_id):
        return report(account, page), page_buttons(account, page, lambda to: routes.preview(span, realm_id, to))
    return resolved.card, []
