"""A scene in words."""

from bot.model.campaign import Campaign
from bot.model.seating import SceneThread
from bot.text.card import Card, Choice
from bot.text.markup import bold, channel, code, lines, listed, small
from bot.text.routing import PICKED
from cogs.gm import routes as gm_routes
from cogs.scenes import routes


def head(campaign: Campaign, thread: int, scene: SceneThread) -> Card:
    card = Card(scene.title, scene.stakes, buttons=[gm_routes.close_scene(thread).button("Close the scene")])
    card.add("In it", _parties(campaign, scene))
    how = f"Play it out here, with {code('/roll')} and {code('/dice')}. The GM closes it, and says what comes of it."
    readers = "Only its players and the GM are let in, but anyone with Manage Threads can read it."
    return card.add("", small(how), small(readers) if scene.private else None)


def open_scenes(campaign: Campaign, scenes: dict[int, SceneThread]) -> Card:
    rows = (
        f"{bold(scene.title)} in {channel(thread)}" + (" (private)" if scene.private else "")
        for thread, scene in scenes.items()
    )
    text = lines(*rows) or "None is open."
    choices = [Choice(scene.title, str(thread), note=_parties(campaign, scene)) for thread, scene in scenes.items()]
    how = small(f"Open one with {code('/scene title:')}, or claim an event or a matter in {code('/inbox')}.")
    return Card("Scenes", f"{text}\n\n{how}", menus=[routes.show(PICKED).menu("See one", choices)])


def _parties(campaign: Campaign, scene: SceneThread) -> str:
    return listed(campaign.game.realms[key].name for key in scene.realms)
