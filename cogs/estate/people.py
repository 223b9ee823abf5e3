"""The estate's people: their work, the guard, the reeve's standing orders, quelling and invading."""

from typing import Literal

from bot.text.card import Card
from bot.text.markup import lines
from bot.ui import Caller, Cog, Field, Form
from bot.ui.amounts import Amount, Count, amount_field, number
from bot.ui.ordering import Ordering, place
from cogs.estate import cards as words
from cogs.estate import routes
from cogs.estate.deeds import BACK, act
from cogs.estate.routes import Soldiers
from engine.estate import grid, people
from engine.estate.infestation import Invade, invasion
from engine.estate.revolt import Quell
from engine.estate.survey import EstateSurvey, estate_of
from engine.state.estate import Job
from engine.state.orders import Order

cog = Cog("Estate people")

_YES, _NO = "Yes", "No"


_PEOPLE = routes.people().button("People")


@cog.action(routes.people)
async def overview(caller: Caller) -> Card:
    survey = EstateSurvey(caller.view)
    estate = survey.estate
    card = Card("People", lines(words.stocks(survey), words.reeve(survey)))
    card.add("At work", *words.workforce(survey), inline=True).add("Under arms", *words.guard(survey), inline=True)
    card.buttons = [
        routes.ask_soldiers("muster", "men-at-arms").button("Muster men"),
        routes.ask_soldiers("dismiss", "men-at-arms").button("Dismiss men"),
        *([routes.ask_soldiers("muster", "knights").button("Train Knights")] if estate.keep else []),
        *([routes.ask_soldiers("dismiss", "knights").button("Dismiss Knights")] if estate.knights else []),
        *(routes.ask_hands(job).button(f"Assign {job.capitalize()}") for job in Job if survey.posts(job)),
        routes.ask_reeve().button("Reeve's orders"),
        BACK,
    ]
    return card


@cog.command("estate assign", job="Which work", amount="How many do it; leave this out to let your reeve decide")
async def assign(caller: Caller, job: Literal["farmers", "workers", "miners"], amount: Count | None = None) -> Card:
    """Say how many people work the Fields, the Markets and Brewery, or the Mines."""
    held = (
        f"Your reeve decides how many are {job.title()}." if amount is None else f"{job.title()} are held at {amount}."
    )
    return await act(caller, lambda manor: people.assign(manor, Job(job), amount), held, _PEOPLE)


@cog.action(routes.ask_hands)
async def ask_hands(caller: Caller, job: Job) -> Form:
    label = f"How many, up to {EstateSurvey(caller.view).posts(job)}"
    hands = Field(label, hint="Leave this empty to let your reeve decide", limit=12, required=False)
    return routes.assign(job, amount=hands).form(f"Assign {job.capitalize()}")


@cog.action(routes.assign)
async def assigned(caller: Caller, job: Job, amount: str) -> Card:
    return await assign(caller, job.value, number(amount) if amount else None)


@cog.command("estate muster", amount="How many", who="Men-At-Arms, unless you choose Knights")
async def muster(caller: Caller, amount: Amount, who: Soldiers = "men-at-arms") -> Card:
    """Raise Men-At-Arms from your people at once or, with a Keep, train Knights."""
    if who == "knights":
        ready = "They are knighted at the end of this season."
        return await act(caller, lambda manor: people.train_knights(manor, amount), ready, _PEOPLE)
    return await act(caller, lambda manor: people.muster(manor, amount), "", _PEOPLE)


@cog.command("estate dismiss", amount="How many", who="Men-At-Arms, unless you choose Knights")
async def dismiss(caller: Caller, amount: Amount, who: Soldiers = "men-at-arms") -> Card:
    """Send Men-At-Arms back to their homes, or release Knights."""
    send_away = people.dismiss_knights if who == "knights" else people.dismiss_men
    return await act(caller, lambda manor: send_away(manor, amount), "", _PEOPLE)


@cog.action(routes.ask_soldiers)
async def ask_soldiers(caller: Caller, deed: Literal["muster", "dismiss"], who: Soldiers) -> Form:
    rule = caller.view.rules.knights if who == "knights" else caller.view.rules.men_at_arms
    label = f"How many, at {rule.cost} Revenue each" if deed == "muster" else "How many"
    return routes.soldiers(deed, who, amount=amount_field(label)).form(f"{deed.title()} {rule.name}")


@cog.action(routes.soldiers)
async def soldiers(caller: Caller, deed: Literal["muster", "dismiss"], who: Soldiers, amount: str) -> Card:
    return await (muster if deed == "muster" else dismiss)(caller, number(amount), who)


@cog.command("estate reeve", men="How many Men-At-Arms to keep", food="Whether to buy any Food that is missing")
async def reeve(caller: Caller, men: Count | None = None, food: bool | None = None) -> Card:
    """See or change what your reeve does after each turn without being asked."""
    if men is not None or food is not None:
        await act(caller, lambda manor: people.instruct_reeve(manor, men, food))
    return await overview(caller)


@cog.action(routes.ask_reeve)
async def ask_reeve(caller: Caller) -> Form:
    estate = EstateSurvey(caller.view).estate
    men = Field("Men-At-Arms to keep", str(estate.garrison), limit=6)
    food = Field("Buy any Food that is missing", _YES if estate.reeve_buys_food else _NO, choices=(_YES, _NO))
    return routes.reeve(men=men, food=food).form("Your reeve's orders")


@cog.action(routes.reeve)
async def instructed(caller: Caller, men: str, food: str) -> Card:
    return await reeve(caller, number(men), food == _YES)


@cog.command("estate quell")
@cog.action(routes.quell)
async def quell(caller: Caller) -> Card:
    """Hunt down the Rebels: a season's search, then a clash every season."""
    estate_of(caller.view)
    return await place(caller, lambda _: Order(kind=Quell.key, name="quell"))


@cog.command("estate invade", square=Ordering(Invade).targets("Which Infested square", name="Invade"))
async def invade(caller: Caller, square: str | None = None) -> Card:
    """Attack an Infested square that touches your land, at the next seasonal turn."""
    return await place(caller, lambda view: invasion(EstateSurvey(view), grid.read(square) if square else None))
