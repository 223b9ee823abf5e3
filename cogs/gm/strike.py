"""`/gm strike`: taking a player's words or image out of the game."""

from functools import partial

from bot.model.change import Change
from bot.service import striking
from bot.text.card import MENU_HOLDS, Card, Choice
from bot.text.markup import bold, code, lines, small
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, long_change
from cogs.gm import routes
from engine.base import names, own_words
from engine.voice.pieces import Piece

cog = Cog("Striking")

_LISTED, _GLIMPSE = 6, 60


@cog.command(
    "gm strike",
    realm=Autocomplete("Only what is this realm's or rival's", lambda view: view.names.values()),
    words="Only what holds these words, or is of this kind, such as emblem",
    secret="If you play: also list what your realm has not seen",
)
async def strike(caller: Caller, realm: str | None = None, words: str = "", secret: bool = False) -> Card:
    """Strike anything that a player has written or uploaded, wherever it is kept."""
    view, wanted = caller.view, names.fold(words).split()
    whose = names.match(realm, view.names, "realm or rival") if realm else None
    screened = caller.is_seated and not secret
    found = [
        piece
        for piece in await striking.every_piece(caller.bot.games, caller.campaign)
        if whose in (None, *piece.realms) and (piece.known.includes(view.reader) or not screened)
        if all(word in names.fold(f"{piece.what} {piece.words}") for word in wanted)
    ]
    more = f"The menu has {MENU_HOLDS} of {len(found)}. Find others with {code('realm')} or {code('words')}."
    text = lines(
        *(f"{bold(piece.what)} {_glimpse(piece)}" for piece in found[:_LISTED]),
        None if found else "Nothing that players have written or uploaded fits that.",
        small(more) if len(found) > MENU_HOLDS else small("The menu has more.") if len(found) > _LISTED else None,
        small("Since you play, secrets are left out. To list them, add secret:True.") if screened else None,
    )
    choices = [Choice(piece.what, piece.key, _glimpse(piece)) for piece in found[:MENU_HOLDS]]
    return Card("What is to be struck?", text, menus=[routes.ask_strike(PICKED).menu("Look at…", choices)])


def _glimpse(piece: Piece) -> str:
    return f"“{own_words.excerpt(piece.words, _GLIMPSE)}”" if piece.words else piece.colour


@cog.action(routes.ask_strike)
async def ask(caller: Caller, key: str) -> Card:
    piece = await striking.find(caller.bot.games, caller.campaign, key)
    back = f"The province is called {piece.instead} again." if piece.instead != own_words.STRUCK else ""
    warning = f"It goes from every page, the chronicle, the book and my recent posts. No undo brings it back. {back}"
    card = routes.strike(key).confirm(
        (piece.words and f"“{piece.words}”") or piece.colour, "Strike it", title=piece.what
    )
    card.image = piece.image
    return card.add("Strike this for good?", warning.strip())


@cog.action(routes.strike)
async def struck(caller: Caller, key: str) -> Card:
    def finish(change: Change, prepared: striking.Prepared) -> Piece:
        striking.carry_out(change, prepared)
        [piece] = prepared.pieces
        change.log(caller.id, "struck something that was written or uploaded")
        for realm in filter(piece.known.includes, piece.realms):
            change.post(Card("From the GM", f"Struck out: {piece.what}."), realm, news=False)
        return piece

    piece = await long_change.apply(caller, partial(striking.prepare, caller.bot.games, key), finish)
    return Card(text=f"Struck out: {bold(piece.what)}.", tone="good")
