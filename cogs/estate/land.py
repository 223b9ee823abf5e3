"""`/estate show`, the reeve's advice, and the estate's land: building, buying and clearing."""

from bot.text import shared_routes
from bot.text.buttons import MY_REALM
from bot.text.card import Card, Choice, File
from bot.text.markup import bullets, lines
from bot.text.routing import PICKED
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.pages import leads_back
from cogs.estate import cards as words
from cogs.estate import picture, routes
from cogs.estate.deeds import BACK, act
from engine.estate import advice, building, grid, land
from engine.estate.manor import Manor
from engine.estate.survey import EstateSurvey, estate_of

cog = Cog("Estate")


async def _map(caller: Caller, survey: EstateSurvey) -> File:
    png = await caller.bot.games.luxuries.briefly(caller.guild_id, lambda: picture.draw(survey))
    return File("estate.png", png, words.map_in_words(survey))


@cog.command("estate show")
@leads_back(MY_REALM)
@cog.action(routes.show)
async def show(caller: Caller) -> Card:
    """See your estate, its map and next season's Revenue and Food, and run it from buttons."""
    survey = EstateSurvey(caller.view)
    card = words.sheet(survey)
    card.picture = await _map(caller, survey)
    card.buttons = [
        routes.advice().button("Advice", style="primary"),
        routes.plans().button("Build"),
        routes.land().button("Land"),
        routes.people().button("People"),
        routes.purse().button("Purse"),
        *([routes.ask_ferment().button("Ferment")] if survey.brewery else []),
        *([routes.quell().button("Quell", style="danger")] if survey.estate.in_revolt else []),
        *([shared_routes.order_name("estate-invade invade").button("Invade")] if survey.threats() else []),
        MY_REALM,
    ]
    return card


@cog.command("estate advice")
@cog.action(routes.advice)
async def counsel(caller: Caller) -> Card:
    """Hear what your reeve would do next, and have it done with one press."""
    estate_of(caller.view)
    advised = advice.advise(caller.view)
    follow = [routes.follow().button("Do all this", style="success")] if advised else []
    return Card("Your reeve's advice", words.counsel(advised), buttons=[*follow, BACK])


@cog.action(routes.follow)
async def follow(caller: Caller) -> Card:
    done: list[advice.EstateAdvice] = []

    def as_advised(manor: Manor) -> None:
        done[:] = advice.follow(manor.play, manor.realm)

    card = await act(caller, as_advised, "", routes.advice().button("More advice"))
    return card.noting(bullets(each.what for each in done))


def _sites(caller: Caller) -> list[Choice]:
    survey, plan = EstateSurvey(caller.view), building.plan_named(caller.view.rules, caller.typed("name"))
    sites = plan.sites_to_choose(survey)
    return [Choice(place, note=survey.kind(place).name) for place in sites]


@cog.command(
    "estate build",
    name=Autocomplete("A kind of square, an upgrade, or the Keep", words.plan_choices),
    square=Autocomplete("Where a new kind of square goes, such as D4; upgrades are placed by lot", from_caller=_sites),
)
async def build(caller: Caller, name: str, square: str | None = None) -> Card:
    """Build on your estate. It is paid for and stands at once."""

    def erect(manor: Manor) -> None:
        building.build(manor, building.plan_named(manor.rules, name).id, grid.read(square) if square else None)

    return await act(caller, erect, "", routes.plans().button("Build more"))


@cog.action(routes.plans)
async def choose_plan(caller: Caller) -> Card:
    choices = words.plan_choices(caller.view, by_id=True)
    text = lines(words.stocks(EstateSurvey(caller.view)), "What you can build now comes first.")
    return Card("Build", text, menus=[routes.plan(PICKED).menu("Choose what to build", choices)], buttons=[BACK])


@cog.action(routes.plan)
async def weigh_plan(caller: Caller, plan_id: str) -> Card:
    survey, plan = EstateSurvey(caller.view), building.plan_by_id(caller.view.rules, plan_id)
    plan.check(survey)
    sites = plan.sites_to_choose(survey)
    card = routes.build(plan_id).confirm(words.plan_terms(survey, plan), "Build it", style="success")
    card.title, card.buttons[-1] = f"{plan.row.name} on {sites[0]}" if sites else plan.row.name, BACK
    card.menus = [routes.build(plan_id, PICKED).menu("Or build it on…", [Choice(place) for place in sites[1:51]])]
    return card


@cog.action(routes.build)
async def built(caller: Caller, plan_id: str, square: str | None = None) -> Card:
    return await build(caller, building.plan_by_id(caller.view.rules, plan_id).row.name, square)


@cog.action(routes.land)
async def choose_land(caller: Caller) -> Card:
    survey = EstateSurvey(caller.view)
    prices = f"A square costs {survey.land_price} Revenue, and must lie beside your land or on the road."
    card = Card("Land", lines(words.stocks(survey), prices), picture=await _map(caller, survey), buttons=[BACK])
    card.menus = [
        routes.buy(PICKED).menu("Buy a square", words.land_choices(caller.view)[:50]),
        routes.clear(PICKED).menu("Clear a Ruined square", words.ruin_choices(caller.view)),
    ]
    return card


@cog.command(
    "estate buy", square=Autocomplete("Such as D4; the safest near square if you leave this out", words.land_choices)
)
@cog.action(routes.buy)
async def buy(caller: Caller, square: str | None = None) -> Card:
    """Buy a square of land beside your own or on the road."""
    onward = routes.plans().button("Build"), routes.land().button("Land")
    return await act(caller, lambda manor: land.buy(manor, square and grid.read(square)), "", *onward)


@cog.command("estate clear", square=Autocomplete("Which Ruined square", words.ruin_choices))
@cog.action(routes.clear)
async def clear(caller: Caller, square: str | None = None) -> Card:
    """Clear a Ruined square, so that it can be built on again."""
    onward = routes.plans().button("Build")
    return await act(caller, lambda manor: land.clear(manor, square and grid.read(square)), "", onward)
