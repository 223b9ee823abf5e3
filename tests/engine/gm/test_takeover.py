"""Rivals become player realms, and back; and all of them pass to heirs."""

import os
from random import Random

import pytest

from bot.files import integrity
from engine import turn
from engine.ambitions import oaths
from engine.base.calendar import Date, Span
from engine.core import renown
from engine.core.play import Play
from engine.gm import lands, references, retirement, sequel, takeover
from engine.realms import founding
from engine.rules import load_rules
from engine.state.court import Begun
from engine.state.game import Game, GameSettings
from engine.state.war import VASSALAGE
from engine.steward import regency
from engine.steward.plan import Charge
from engine.war import armies, pacts, wars

RULES = load_rules()


def new_world(seed, start="1541-03-1", rivals=4, **settings):
    play = Play(founding.new_game(seed, RULES, Date.parse(start), rivals, GameSettings(**settings)), RULES)
    founding.found(play, "Aldmark")
    return play


def ticked(play):
    game, events = turn.tick(play.game, RULES, Span.SEASON)
    return Play(game, RULES), events


@pytest.mark.parametrize(
    ("size", "rank", "power", "start"),
    [
        (2, "gentry", 45, "1541-03-1"),
        (2, "king", 520, "1541-09-1"),
        (9, "duke", 240, "1541-12-1"),
        (25, "king", 1500, "1541-06-1"),
    ],
)
def test_a_rival_of_any_size_keeps_its_land_and_strength_and_pays_its_way(size, rank, power, start):
    play = new_world(size, start, rivals=12)
    rival = play.rivals()[0]
    for province in [one for one in play.game.provinces.values() if one.owner not in ("r1", rival.id)][: size - 2]:
        lands.give(play, province, rival.id)
    for province in play.game.lands(rival)[size:]:
        lands.give(play, province, None)
    rival.rank, rival.field_power, rival.treasury, land = rank, power, 0, list(rival.provinces)
    for other in play.rivals():
        other.scripted = True

    realm = takeover.take_over(play, rival)
    assert (realm.provinces, realm.rank, len(land)) == (land, rank, size)
    assert armies.power_of(play, realm) >= power
    for _ in range(4):
        play, events = ticked(play)
        told = {event.kind for event in events if realm.id in event.about}
        assert not told & {"famine", "companies-deserted", "stands-idle", "seceded"}
        assert play.game.realms[realm.id].coin > 0


def test_renown_waits_out_a_retirement():
    play = new_world(3)
    realm = play.realms()[0]
    renown.grant(play, realm, 7, "took Greyford", "war")
    renown.grant(play, realm, 2, "burnt a mill", "intrigue", secret=True)
    retirement.retire(play, realm)
    play, _ = ticked(play)
    assert not play.onlooker().renowns
    back = takeover.take_over(play, play.game.rivals[realm.id])
    assert (back.renown, back.unsung, back.feats) == (7, 2, realm.feats)


def test_pacts_and_their_payments_hold_both_ways():
    play = new_world(3)
    aldmark, (vassal, partner, foe, *_) = play.realms()[0], play.rivals()
    pacts.sign(play, VASSALAGE, aldmark, vassal)
    pacts.sign(play, next(key for key, row in RULES.deals.items() if row.gives == "route"), vassal, partner)
    wars.declare(play, foe, vassal)
    affairs = play.game.affairs.copied()

    realm = takeover.take_over(play, vassal)
    assert play.game.affairs == affairs and play.game.fealties == {}
    assert {(one.kind, one.payer == realm.id or one.route) for one in realm.payments} == {
        (VASSALAGE, True),
        ("route", True),
    }
    power = armies.power_of(play, realm)
    rival = retirement.retire(play, realm)
    assert play.game.affairs == affairs and play.game.fealties[rival.id].liege == aldmark.id
    assert (rival.ruler, rival.ruler_age, rival.field_power) == (vassal.ruler, vassal.ruler_age, power)


def test_a_sequel_keeps_land_and_fealty_drops_the_fallen_and_plays_on():
    play = new_world(3, estates=True, houses=True)
    aldmark, (vassal, partner, foe, fallen, *_) = play.realms()[0], play.rivals()
    pacts.sign(play, VASSALAGE, aldmark, vassal)
    pacts.sign(play, next(key for key, row in RULES.deals.items() if row.gives == "route"), aldmark, partner)
    wars.declare(play, foe, aldmark)
    retirement.strike_out(play, founding.found(play, "Brennor"))
    for province in play.game.lands(fallen):
        lands.give(play, province, foe.id)
    play, _ = ticked(play)
    play.game.rivals[foe.id].relations[aldmark.id] = -5
    before = play.game.to_json()

    game, _ = sequel.generation_later(play.game, RULES, seed=7)
    assert play.game.to_json() == before and list(integrity.loose_ends(game, RULES)) == []
    assert fallen.id not in game.rivals and game.rivals[foe.id].relations[aldmark.id] == -2
    assert [(pact.kind, pact.parties) for pact in game.affairs.pacts] == [(VASSALAGE, (aldmark.id, vassal.id))]
    assert [payment.kind for payment in game.realms[aldmark.id].payments] == [VASSALAGE]
    assert not (game.threads or game.storylines or any(rival.design for rival in game.rivals.values()))
    assert turn.tick(game, RULES, Span.YEAR)[0].date == Date(1567, 2)


def test_a_retired_realms_work_and_oath_end_their_stories():
    play = new_world(1)
    realm = play.realms()[0]
    realm.works, realm.begun = {"grand-palace": 1}, {"grand-palace": Begun(date=play.date, officer="Maud", event="")}
    play, _ = ticked(play)
    realm = play.realms()[0]
    aim = next(aim for aim in realm.aims if oaths.may_swear(play.view(realm), aim))
    oath = oaths.choose(play, realm, aim.id, sworn=True).story
    (work,) = (key for key, story in play.game.storylines.items() if story.kind == "work" and not story.ended)
    retirement.retire(play, play.realms()[0])
    stories = ticked(play)[0].game.storylines
    assert stories[work].ended and stories[oath].ended


@pytest.mark.parametrize("seed", range(int(os.environ.get("GAMES", 2))))
def test_whoever_changes_hands_and_whenever_the_game_plays_on(seed):
    chance, play = Random(seed), new_world(seed, estates=True, houses=True)
    founding.found(play, "Brennor")
    wars.declare(play, play.rivals()[0], play.realms()[0])
    for _ in range(10):
        for _ in range(2):
            if len(play.realms()) < chance.choice([2, 4]) and play.rivals():
                takeover.take_over(play, chance.choice(play.rivals()))
            elif chance.random() < 0.1:
                retirement.strike_out(play, chance.choice(play.realms()))
            elif chance.random() < 0.5:
                retirement.retire(play, chance.choice(play.realms()))
        assert list(references.loose_ids(Game.from_json(play.game.to_json()), RULES)) == []
        charges = [Charge(realm.id, (realm.ruler,) if realm.ruler else (), whole=True) for realm in play.realms()]
        game, _ = regency.tick(play.game, RULES, chance.choice([Span.SEASON, Span.SEASON, Span.MONTH]), charges)
        play = Play(game, RULES)
