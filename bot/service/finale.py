"""Ending a campaign, telling its secrets, and opening it again."""

from bot.chronicle import finale as words
from bot.chronicle.finale import secret_history
from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.model.finale import Finale, Part, unpack
from bot.pictures import animation
from bot.service import deadlines, ending, geography, images
from bot.service.games import Games
from bot.text.card import Card, File, Section
from bot.text.dialect import Dialect
from bot.text.markup import code, lines, plain, width
from engine.base.refusal import Refusal
from engine.core import renown

_SECRETS_POSTED = 11_000  # characters, which is two messages


async def read(games: Games, campaign: Campaign) -> Finale | None:
    key = campaign.game.ending.finale
    return unpack(await games.assets.read(campaign.id, key)) if key else None


async def end(games: Games, change: Change, largest_upload: int) -> None:
    campaign, play = change.campaign, change.play
    if play.game.ending.ended:
        raise ending.Ended
    renown.count_unsung(play)
    view, passages = play.onlooker(), await games.history.passages(campaign)
    outlines = await geography.outlines(games, campaign)
    finale = await games.compute(lambda: words.write(view, passages))
    surveys, emblems = words.surveys(view, passages), await images.emblems(games.assets, campaign)
    film = await games.compute(lambda: animation.history(view, outlines, surveys, largest_upload, emblems))
    play.game.ending.ended, play.game.ending.finale = play.date, change.keep(finale.packed())
    ending.stop_if_due(change)
    change.post(Card("The end", finale.verdict).add("The final standings", finale.standings), ping=campaign.seats)
    for epilogue in finale.epilogues:
        change.post(Card(f"Epilogue · {epilogue.heading}", epilogue.text))
    change.post(Card("How the map changed", f"{code('/chronicle book:True')} has the whole story.", picture=film))


async def publish_secrets(games: Games, change: Change) -> None:
    campaign, game = change.campaign, change.play.game
    if not game.ending.ended or game.ending.secrets_told:
        raise Refusal(f"The secret history is published once, after the campaign has ended. See {code('/game end')}.")
    turns, finale = await games.history.whole(campaign), await read(games, campaign) or Finale()

    def write() -> list[Part]:
        events = [event for turn in turns for page in turn.pages for event in page.only(secret_history.KINDS)]
        return secret_history.write(game, events)

    finale.secrets = await games.compute(write)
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
