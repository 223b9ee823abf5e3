"""A campaign's emblems and portraits, read from its assets."""

from collections.abc import Iterable
from dataclasses import replace

from bot.model.archive import Archive
from bot.model.campaign import Campaign
from bot.pictures.images import is_sound
from bot.store.assets import Assets
from bot.text.card import Card, File


async def read(assets: Assets, campaign_id: int, keys: Iterable[str]) -> dict[str, bytes]:
    """By key. Nothing needs an image, so one that is missing or damaged is left out."""
    found = {key: await assets.read(campaign_id, key) for key in dict.fromkeys(keys) if key}
    return {key: data for key, data in found.items() if data and is_sound(data)}


async def emblems(assets: Assets, campaign: Campaign) -> dict[str, bytes]:
    """By realm or rival."""
    keys = {polity.id: polity.emblem for polity in campaign.game.polities()}
    kept = await read(assets, campaign.id, keys.values())
    return {polity: kept[key] for polity, key in keys.items() if key in kept}


def in_archive(archive: Archive, keys: Iterable[str]) -> dict[str, bytes]:
    return {key: data for key in keys if (data := archive.assets.get(key)) and is_sound(data)}


async def illustrated(assets: Assets, campaign_id: int, card: Card) -> Card:
    """The card with the image that it names."""
    data = (await read(assets, campaign_id, [card.image])).get(card.image)
    return replace(card, thumbnail=File("image.webp", data, card.title)) if data else card
