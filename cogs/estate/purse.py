"""The estate's purse and store: taxes, the Royal Granary, beer, gifts and the realm's treasury."""

from bot.text.card import Card
from bot.text.markup import lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog, Form
from bot.ui.amounts import Amount, amount_field, number
from cogs.estate import cards as words
from cogs.estate import routes
from cogs.estate.deeds import BACK, act
from cogs.estate.routes import Side, Trade
from engine.estate import dealings
from engine.estate.manor import Manor
from engine.estate.survey import EstateSurvey
from engine.rules.row import find

cog = Cog("Estate purse")


_PURSE = routes.purse().button("Purse")


@cog.action(routes.purse)
async def overview(caller: Caller) -> Card:
    survey = EstateSurvey(caller.view)
    taxes = f"Taxes: {survey.rules.estate_taxes[survey.estate.tax_rate].name}"
    card = Card("Purse", lines(words.stocks(survey), taxes, words.prices(survey)))
    card.menus = [routes.tax(PICKED).menu("Set taxes", words.tax_choices(caller.view))]
    card.buttons = [
        routes.ask_convoy("buy").button("Buy Food"),
        routes.ask_convoy("sell").button("Sell Food"),
        routes.gift("faith").button("Gift to the Lady"),
        routes.gift("favour").button("Gift to the King"),
        routes.ask_transfer("treasury").button("Send to treasury"),
        routes.ask_transfer("estate").button("Draw from treasury"),
        BACK,
    ]
    return card


@cog.command("estate tax", level=Autocomplete("From None to Very High", words.tax_choices))
@cog.action(routes.tax)
async def tax(caller: Caller, level: str) -> Card:
    """Set your estate's taxes, which trade Loyalty for Revenue."""

    def set_tax(manor: Manor) -> None:
        dealings.set_tax(manor, find(level, manor.rules.estate_taxes, "tax level"))

    return await act(caller, set_tax, "", _PURSE)


@cog.command(
    "estate granary", trade="Buy Food or sell it", amount="What you send: Revenue to buy with, or Food to sell"
)
async def granary(caller: Caller, trade: Trade, amount: Amount) -> Card:
    """Send a convoy to the Royal Granary. It is back at the next Collect."""
    send = dealings.buy_food if trade == "buy" else dealings.sell_food
    unsold = words.unsold(EstateSurvey(caller.view), amount) if trade == "sell" else ""
    then = lines(unsold, "The convoy is back at the next Collect.")
    return await act(caller, lambda manor: send(manor, amount), then, _PURSE)


@cog.action(routes.ask_convoy)
async def ask_convoy(caller: Caller, trade: Trade) -> Form:
    estate = EstateSurvey(caller.view).estate
    label = f"Revenue to send, of {estate.revenue}" if trade == "buy" else f"Food to send, of {estate.food}"
    return routes.convoy(trade, amount=amount_field(label)).form(f"{trade.title()} Food")


@cog.action(routes.convoy)
async def convoy(caller: Caller, trade: Trade, amount: str) -> Card:
    return await granary(caller, trade, number(amount))


@cog.command("estate ferment", amount="How much Food")
async def ferment(caller: Caller, amount: Amount) -> Card:
    """Turn Food into beer at your Brewery. It is sold at the next Collect."""
    return await act(caller, lambda manor: dealings.ferment(manor, amount), "The beer is sold at the next Collect.")


@cog.action(routes.ask_ferment)
async def ask_ferment(caller: Caller) -> Form:
    survey = EstateSurvey(caller.view)
    most = min(dealings.room_to_ferment(survey), survey.estate.food)
    return routes.ferment(amount=amount_field(f"Food to ferment, up to {most}", value=most)).form("Ferment")


@cog.action(routes.ferment)
async def fermented(caller: Caller, amount: str) -> Card:
    return await ferment(caller, number(amount))


@cog.command(
    "estate gift", to="What to raise: Faith, or the King's Favour", amount="Revenue to give; one gift if left out"
)
async def gift(caller: Caller, to: dealings.Esteem, amount: Amount | None = None) -> Card:
    """Give Revenue to the Lady or the King, to raise Faith or King's Favour."""
    ungiven = words.ungiven(EstateSurvey(caller.view), to, amount) if amount else ""
    return await act(caller, lambda manor: dealings.give(manor, to, amount), ungiven, _PURSE)


@cog.action(routes.gift)
async def one_gift(caller: Caller, to: dealings.Esteem) -> Card:
    return await gift(caller, to)


@cog.command("estate transfer", to="Where it goes", amount="How much, one coin for one Revenue")
async def transfer(caller: Caller, to: Side, amount: Amount) -> Card:
    """Move Revenue to your realm's treasury, or a little coin to the estate."""
    move = dealings.send_to_treasury if to == "treasury" else dealings.draw_from_treasury
    return await act(caller, lambda manor: move(manor, amount), "", _PURSE)


@cog.action(routes.ask_transfer)
async def ask_transfer(caller: Caller, to: Side) -> Form:
    survey = EstateSurvey(caller.view)
    most = survey.estate.revenue if to == "treasury" else min(dealings.allowance(survey), caller.view.realm.coin)
    return routes.transfer(to, amount=amount_field(f"How much, up to {most}")).form(f"Transfer to the {to}")


@cog.action(routes.transfer)
async def transferred(caller: Caller, to: Side, amount: str) -> Card:
    return await transfer(caller, to, number(amount))
