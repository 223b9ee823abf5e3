"""Every ambition can be offered, reads whole, has an order that leads toward it, and can end."""

import pytest

from cogs.ambitions import cards
from engine.ambitions import means, oaths, offers
from engine.base.dice import Dice
from engine.core import memory
from engine.economy import provinces
from engine.gm.proofreading import flaws
from engine.rules import load_rules
from engine.state.estate import Square
from engine.state.memory import Did
from engine.war import claims, wars
from engine.world.land import hand_over
from tests.support.ambitions import offer, turns
from tests.support.worlds import assign, world

RULES = load_rules()


def foe(game):
    return min(
        map(game.game.polity, game.game.neighbours(game.realm)), key=lambda one: game.realm.relations.get(one.id, 0)
    )


def at_war(game):
    wars.declare(game, foe(game), game.realm)


def wronged(game):
    memory.remember(game, foe(game), game.realm, Did.RAID, "the raid")
    claims.grant(game, foe(game), game.realm, "a charter")


def border(game):
    return next(one for one in game.lands() if any(near in foe(game).provinces for near in one.neighbours))


def robbed(game):
    lost, thief = border(game), foe(game)
    memory.remember(game, thief, game.realm, Did.CONQUEST, "the theft", province=lost.id)
    provinces.transfer(game, lost, thief, "Theft")


def foe_shrinks(game):
    for province in game.lands(foe(game)):
        if province.id != foe(game).capital:
            provinces.transfer(game, province, None, "Gone")


def foe_moves_house(game):
    foe(game).capital = foe(game).provinces[-1]


def provinces_have(own, **fields):
    def arrange(game):
        for province in game.game.provinces.values():
            if (province.owner == game.realm.id) == own:
                assign(province, fields)

    return arrange


def landlocked(game):
    provinces_have(True, coastal=False)(game)
    provinces_have(False, coastal=True)(game)


def thriving(game):
    game.realm.prosperity = game.realm.enthusiasm = 50
    provinces_have(True, resources=[])(game)


def old_ruler(game):
    game.realm.officers[game.realm.ruler].age = 70


def strangers(game):
    game.realm.relations = dict.fromkeys(game.game.rivals, 0)


def broad_estate(game):
    game.realm.estate.revenue = 200
    game.realm.estate.squares |= {f"A{row}": Square(kind="free") for row in range(1, 10)}


SITUATIONS = {
    "win-the-war": at_war,
    "hold-the-line": at_war,
    "avenge": wronged,
    "keep-the-peace": wronged,
    "win-back": robbed,
    "overlord": foe_shrinks,
    "take-province": foe_moves_house,
    "holy-war": lambda game: setattr(foe(game), "religion", "Other"),
    "pacify": provinces_have(True, unrest=60),
    "harbour": provinces_have(True, coastal=True),
    "claim-the-prize": provinces_have(False, resources=["gunpowder"]),
    "reach-the-sea": landlocked,
    **dict.fromkeys(("great-work", "trade-city", "holy-city", "seat-of-learning", "fortify"), thriving),
    "theology": lambda game: game.realm.factions.update(clergy=1),
    "warcraft": lambda game: game.realm.factions.update(nobles=1),
    "quiet-reign": provinces_have(True, unrest=25),
    "bannermen": lambda game: game.realm.house.resources.update(power=10),
    "last-work": old_ruler,
    "many-friends": strangers,
    "alliance": strangers,
    "raise-the-keep": broad_estate,
}


@pytest.mark.parametrize("key", RULES.ambitions)
def test_a_row(key):
    row = RULES.ambitions[key]
    game = world(estates=True, houses=True)
    game.realm.house.resources = dict.fromkeys(game.realm.house.resources, 40)
    SITUATIONS.get(key, lambda game: None)(game)
    aim = offer(game, key)
    assert "$" not in repr(cards.offer_card(game.view(game.realm), aim)) + aim.done
    assert any(means.ways(game.view(game.realm), aim)) or (row.module, row.means) == ("estates", ())
    ambition = oaths.choose(game, game.realm, aim.id, sworn=not row.covert)
    assert "$" not in repr(game.game.storylines)
    turns(game, ambition.seasons)
    assert [past.fate for past in game.realm.past_ambitions] == ["failed" if row.goal else "met"]


def test_there_are_forty_kinds_over_every_sphere():
    assert len(RULES.ambitions) >= 40
    assert {row.sphere for row in RULES.ambitions.values()} == {row.sphere for row in RULES.great_deeds.values()}


def test_homebrew_that_could_not_be_played_or_would_leak_is_refused():
    row = {"goal": {"measure": "other.field-power"}, "means": [{"order": "projct"}]}
    told = [what for _, what in flaws(load_rules({"ambitions": {"prosper": row}}))]
    assert "projct" in told[0] and "give away “other.field-power”" in told[1]


def test_a_rating_is_not_offered_beyond_what_the_realm_can_sustain():
    game = world()
    for rival in game.rivals()[:3]:
        hand_over(game, game.lands(rival)[1], game.realm)
    for prosperity, offered in ((60, True), (61, False)):  # six provinces sustain 66
        game.realm.prosperity = prosperity
        assert bool(list(offers.shapes(game, game.realm, "prosper", Dice(0)))) == offered
