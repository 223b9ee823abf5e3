"""Nothing that a feature declares is left out of the bot."""

import importlib
import pkgutil

import pytest

import bot.text
import cogs
from bot.text.card import Button, Card
from bot.text.routing import Route, dismiss
from bot.ui import Cog, Feature
from cogs.features import FEATURES


def declared(kind):
    modules = (m for root in (bot.text, cogs) for m in pkgutil.walk_packages(root.__path__, f"{root.__name__}."))
    values = (value for module in modules for value in vars(importlib.import_module(module.name)).values())
    return list({id(value): value for value in values if isinstance(value, kind)}.values())


def test_each_manifest_is_listed_and_each_cog_is_in_one():
    assert sorted(map(id, declared(Feature))) == sorted(map(id, FEATURES))
    listed = [cog.qualified_name for feature in FEATURES for cog in feature.cogs]
    assert sorted(cog.qualified_name for cog in declared(Cog)) == sorted(listed)


async def test_each_route_has_exactly_one_handler(server):
    assert sorted(route.name for route in declared(Route)) == sorted(server.bot.wiring.actions)
    second = Cog("Second")
    second.action(dismiss)(lambda caller: None)
    with pytest.raises(ValueError, match="already has a handler"):
        await second.setup(server.bot)


async def test_an_old_button_works_or_says_that_it_has_expired(server):
    await server.begin(estates=True)
    working = {"page|Treasury": "Treasury", "page|Ask the steward": "steward", "estate.plan|keep.keep": "Keep"}
    expired = ["no.such", "page|Gone", "log|first", "log", "orders|1", "estate.build|SquarePlan.field"]
    expired += ["estate.plan|KeepPlan.keep", "estate.ask_convoy|barter"]
    card = Card(text="Old", buttons=[Button(address, address) for address in (*working, *expired)])
    await server.change(lambda change: change.post(card))
    await server.wait()
    post, before = server.posts()[-1], await server.game()
    for address, words in working.items():
        answer = await post.press(address, by=server.ann)
        assert words in answer and "expired" not in answer, address
    for address in expired:
        assert "has expired" in await post.press(address, by=server.ann), address
    assert await server.game() == before
