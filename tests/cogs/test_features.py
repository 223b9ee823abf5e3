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


async def test_a_button_that_no_longer_fits_says_that_it_has_expired(server):
    await server.begin(estates=True)
    expired = ["no.such", "page|gone", "log|first", "log", "orders|1", "estate.ask_convoy|barter"]
    card = Card(text="Old", buttons=[Button(address, address) for address in ("page|treasury", *expired)])
    await server.change(lambda change: change.post(card))
    await server.wait()
    post, before = server.posts()[-1], await server.game()
    assert "Spend Authority" in (await post.press("page|treasury", by=server.ann)).buttons
    for address in expired:
        assert "has expired" in await post.press(address, by=server.ann), address
    assert await server.game() == before
