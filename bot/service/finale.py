"""Ending a campaign, telling its secrets, and opening it again."""

from functools import partial

from bot.chronicle import finale as words
from bot.chronicle.finale import secret_history
from bot.model import outlines
from bot.model.archive import Archive
from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.model.finale import Finale, Part, unpack
from bot.model.journal import unpack_only
from bot.service import deadlines, ending, images
from bot.service.games import Games
from bot.text.card import Card, File, Section
from bot.text.dialect import Dialect
from bot.text.markup import code, lines, plain, width
from engine.base.optional import look_up
from engine.base.refusal import Refusal
from engine.core import renown
from engine.core.play import Play
from engine.rules import load_rules

_SECRETS_POSTED = 11_000  # characters, which is two messages


async def read(games: Games, campaign: Campaign) -> Finale | None:
    key = campaign.game.ending.finale
    return unpack(await games.assets.read(campaign.id, key)) if key else None


async def write(games: Games, largest_upload: int, campaign: Campaign) -> tuple[Finale, File]:
    """The last words, and the film of the map."""
    if campaign.game.ending.ended:
        raise ending.Ended
    emblems = await images.emblems(games.assets, campaign)
    return await games.luxuries.on_archive(campaign, partial(_written, largest_upload, emblems))


def _written(largest_upload: int, emblems: dict[str, bytes], archive: Archive) -> tuple[Finale, File]:
    from bot.pictures import animation  # It loads Pillow.

    play, passages = Play(archive.game, load_rules(archive.game.overrides)), archive.chronicle()
    renown.count_unsung(play)
    view, shapes = play.onlooker(), outlines.unpack(look_up(archive.assets, play.game.outlines))
    film = animation.history(view, shapes, words.surveys(view, passages), largest_upload, emblems)
    return words.write(view, passages), film


def end(change: Change, finale: Finale, film: File) -> None:
    campaign, play = change.campaign, change.play
    renown.count_unsung(play)
    play.game.ending.ended, play.game.ending.finale = play.date, change.keep(finale.packed())
    ending.stop_if_due(change)
    change.post(Card("The end", finale.verdict).add("The final standings", finale.standings), ping=campaign.seats)
    for epilogue in finale.epilogues:
        change.post(Card(f"Epilogue · {epilogue.heading}", epilogue.text))
    change.post(Card("How the map changed", f"{code('/chronicle book:True')} has the whole story.", picture=film))


async def with_secrets(games: Games, campaign: Campaign) -> Finale:
    if not campaign.game.ending.ended or campaign.game.ending.secrets_told:
        raise Refusal(f"The secret history is published once, after the campaign has ended. See {code('/game end')}.")
    finale = await read(games, campaign) or Finale()
    finale.secrets = await games.luxuries.on_archive(campaign, _secrets, journal=True)
    return finale


def _secrets(archive: Archive) -> list[Part]:
    events = [event for page in archive.pages() for event in unpack_only(page, secret_history.KINDS)]
    return secret_history.write(archive.game, events)


def publish_secrets(change: Change, finale: Finale) -> None:
    game = change.play.game
    change.breaks_the_seal = True
    game.ending.finale, game.ending.secrets_told = change.keep(finale.packed()), True
    change.post(_secrets_card(finale.secrets, Dialect.of(game)))


def _secrets_card(parts: list[Part], dialect: Dialect) -> Card:
    card = Card("The secret history", "" if parts else "Nobody, it turns out, had anything to hide.")
    room = _SECRETS_POSTED
    for part in parts:
        if (room := room - width(part.text)) < 0:
            whole = "\n\n".join(lines(one.heading, plain(one.text)) for one in parts)
            card.text = "It is long, so the whole of it is in this file, and in the book."
            card.files = [File("secret-history.txt", dialect.say(whole).encode())]
            break
        card.sections.append(Section(part.heading, part.text))
    return card


def reopen(change: Change) -> None:
    game = change.play.game
    if not game.ending.ended:
        raise Refusal("The campaign has not ended.")
    change.breaks_the_seal = True
    game.ending.ended, game.ending.finale, game.ending.secrets_told = None, None, False
    if game.ending.stops_the_clock(game.date):
        game.ending.last_year = None
    _announce(change, "The campaign is reopened")


def play_on(change: Change, *, for_a_year: bool) -> None:
    campaign, game = change.campaign, change.play.game
    if game.ending.ended or not game.ending.stops_the_clock(game.date):
        raise Refusal(f"The clock is not waiting for that. See {code('/game end')}.")
    game.ending.last_year = game.date.game_year + 1 if for_a_year else None
    if campaign.paused:
        deadlines.resume(campaign, change.now)
        deadlines.begin_turn(campaign, change.now)
    _announce(change, "The campaign goes on")


def _announce(change: Change, title: str) -> None:
    campaign = change.campaign
    change.post(Card(title, ending.clock(campaign)), ping=campaign.seats)
