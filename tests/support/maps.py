"""Worlds with something to draw, and ways to read a map."""

import io

from PIL import Image

from bot.pictures.canvas import Png
from engine.state.war import Attack, War


def go_to_war(play):
    """The first realm besieges a neighbouring rival's capital, and has one province occupied and another threatened."""
    game = play.game
    realm = game.realms["r1"]
    rival = next(game.rivals[key] for key in game.neighbours(realm) if key in game.rivals)
    game.affairs.wars["w"] = War(
        id="w", name="The war", attackers=[rival.id], defenders=[realm.id], began=play.date, stirred=play.date
    )
    game.provinces[rival.capital].besieger = realm.id
    game.lands(realm)[1].occupier = rival.id
    game.affairs.attacks.append(Attack(attacker=rival.id, province=realm.provinces[2], due=play.date.next_turn()))
    next(iter(realm.armies.values())).province = rival.capital
    return rival


def opened(data):
    image = Image.open(io.BytesIO(data))
    image.load()
    return image


class Notes(Png):
    """A canvas that keeps the words written on it."""

    def __init__(self, sheet):
        super().__init__(1, 1, "#ffffff")
        sheet.draw(self, *sheet.lay_out())
        self.placed = self._words
        self.words = [words for _, words, _ in self.placed]
