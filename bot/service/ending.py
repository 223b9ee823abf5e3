"""A campaign's length, and the gate that keeps one as it is once it has ended."""

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.service import deadlines
from bot.text import shared_routes
from bot.text.card import Card
from bot.text.markup import bold, code, count, lines
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.state.game import Game

_A_YEAR = 4  # seasons


class Ended(Refusal):
    def __init__(self) -> None:
        super().__init__(
            f"The campaign has ended, so nothing was changed. Read it in {code('/chronicle')}; a GM can reopen it "
            f"with {code('/game end')}."
        )


def sealed(campaign: Campaign) -> str | None:
    """For `guard`: an ended game as it stands before a change."""
    return campaign.game.to_json() if campaign.game.ending.ended else None


def guard(change: Change, seal: str | None) -> None:
    """Every change passes here before it is saved. Seats, channels and the log are no part of the game."""
    game = change.play.game
    if seal and not change.breaks_the_seal and game.to_json() != seal:
        raise Ended
    if change.campaign.deadline:
        check_clock(game)


def check_clock(game: Game) -> None:
    if game.ending.ended:
        raise Ended
    if game.ending.stops_the_clock(game.date):
        raise Refusal(f"The last year is over, so the clock waits. End or play on with {code('/game end')}.")


def set_length(game: Game, years: int) -> None:
    began = min((polity.founded for polity in game.polities()), default=game.date)
    game.ending.set_length(years, began, game.date)


def change_length(change: Change, years: int) -> None:
    campaign, was = change.campaign, change.campaign.game.ending.last_year
    set_length(campaign.game, years)
    if campaign.game.ending.last_year != was:
        change.post(
            Card("The campaign's length has changed" if years else "The campaign has no set end", clock(campaign))
        )


def outlook(game: Game) -> str | None:
    """One sentence on when it will end, if that is set."""
    ending = game.ending
    if ending.ended:
        return f"The campaign ended in {bold(ending.ended.season_name)}, and can only be read."
    if (left := ending.seasons_left(game.date)) is None:
        return None
    if left > _A_YEAR:
        return f"The campaign runs to the end of {bold(game.setting.year(ending.last_year))}."
    if left:
        return f"{bold(ending.last_year)} is the last year, with {count(left, 'season')} to play."
    return "The last year is over, and the clock waits for the GM to end the campaign or play on."


def clock(campaign: Campaign) -> str:
    """When the clock will next move, and when it will stop."""
    game = campaign.game
    return lines(None if game.ending.stops_the_clock(game.date) else deadlines.next_tick(campaign), outlook(game))


def is_near(game: Game) -> bool:
    return 0 < (game.ending.seasons_left(game.date) or 0) <= _A_YEAR


def stop_if_due(change: Change) -> None:
    campaign = change.campaign
    if campaign.deadline and campaign.game.ending.stops_the_clock(campaign.game.date):
        deadlines.hold(campaign, change.now)


def announce(change: Change, before: Date) -> None:
    """After a tick from `before`: the last year has begun, or is over."""
    campaign, ending = change.campaign, change.campaign.game.ending
    was, left = ending.seasons_left(before), ending.seasons_left(campaign.game.date)
    if left == 0:
        text = "The clock waits. The GM may end the campaign, with its finale, or play on."
        card = Card(
            f"The year {ending.last_year} is over", text, buttons=[shared_routes.ask_end().button("End or play on")]
        )
        change.post(card, ping=[campaign.founder])
    elif was and left and left <= _A_YEAR < was:
        text = f"The campaign ends with the winter of {ending.last_year}. What is not done by then stays undone."
        change.post(Card("The last year begins", f"{text} See {code('/standings')}."), ping=campaign.seats)
