"""`/gm describe`: a rival's motto, colour, emblem and description, and its ruler's portrait."""

from bot.model.change import Change
from bot.text.card import Card
from bot.text.markup import small
from bot.ui import Caller, Cog, Form, images
from cogs.gm import routes
from cogs.gm.desk import amend, naming
from cogs.voice import cards
from engine.base.refusal import Refusal
from engine.gm import targets
from engine.state.game import Game
from engine.state.rival import Rival
from engine.voice import likeness

cog = Cog("GM descriptions")


def _rival(game: Game, rival_id: str) -> Rival:
    if rival_id not in game.rivals:
        raise Refusal("That is no longer a rival, so nothing was changed.")
    return game.rivals[rival_id]


def _page(caller: Caller, rival_id: str, *, ruler: bool) -> Card:
    view, rival = caller.view, _rival(caller.campaign.game, rival_id)
    known = view.polity(rival_id)
    card = (
        cards.person_card(known, view.people(rival_id)[0])
        if ruler
        else cards.bannered(Card(known.name, known.description), known)
    )
    card.text = card.text or small("Players will see what you write here.")
    card.buttons = [
        routes.describe(rival_id, False).button(f"Describe {rival.name}"),
        routes.describe(rival_id, True).button(f"Describe {rival.ruler}"),
    ]
    return card


@cog.command("gm describe", rival=naming("Which rival", Rival))
async def describe(caller: Caller, rival: str) -> Card:
    """Give a rival a motto, a colour, an emblem and a description, and its ruler a portrait."""
    return _page(caller, targets.find(caller.campaign.game, rival, Rival, "rival").id, ruler=False)


@cog.action(routes.describe)
async def ask(caller: Caller, rival_id: str, ruler: bool) -> Form:
    rival = _rival(caller.campaign.game, rival_id)
    if ruler:
        return routes.ruler_described(rival_id, **cards.person_fields(rival)).form(f"Describe {rival.ruler}")
    return routes.described(rival_id, **cards.realm_fields(caller.view.polity(rival_id))).form(f"Describe {rival.name}")


@cog.action(routes.described)
async def described(caller: Caller, rival_id: str, motto: str, colour: str, description: str, emblem: str) -> Card:
    image = await images.received(caller)

    def save(change: Change) -> None:
        likeness.dress(_rival(change.play.game, rival_id), motto, colour, description, images.kept(change, image))

    await amend(caller, "described a rival", save)
    return _page(caller, rival_id, ruler=False).noting("Saved.")


@cog.action(routes.ruler_described)
async def ruler_described(caller: Caller, rival_id: str, description: str, portrait: str) -> Card:
    image = await images.received(caller)

    def save(change: Change) -> None:
        likeness.portray(_rival(change.play.game, rival_id), description, images.kept(change, image))

    await amend(caller, "described a rival", save)
    return _page(caller, rival_id, ruler=True).noting("Saved.")
