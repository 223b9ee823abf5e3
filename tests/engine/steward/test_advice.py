import pytest

from engine.base.calendar import Span
from engine.core import outcomes
from engine.core.view import View
from engine.handlers import ORDERS
from engine.realms.founding import add_adventurer
from engine.rules.outcomes import Outcome, Stakes
from engine.state.decisions import Decision, Option, Scene
from engine.state.steps import Step
from engine.steward import regency
from engine.steward.advice import advise, follow
from engine.steward.forecast_world import imagine
from engine.steward.plan import Charge
from engine.war import deals, wars
from engine.war.terms import Offer
from tests.support.other_secrets import with_other_secrets
from tests.support.random_player import take_turn
from tests.support.worlds import world


def advice(game, realm=None):
    realm = realm or game.realm
    return advise(game.view(realm), Charge(realm.id, (game.officer("adventurer", realm).id,)))


def said(game):
    return "\n".join(counsel.what for counsel in advice(game))


def take(game):
    assert follow(game, game.realm, advice(game)) == []


def ask(game, revealed, **stakes):
    options = [
        Option(key=key, label=key, stakes=Stakes(outcome=Outcome(realm={"prosperity": by})))
        for key, by in stakes.items()
    ]
    game.game.decisions["r1.d9"] = Decision(
        id="r1.d9", kind="event", realm="r1", title="A choice", text="", options=options,
        default="last", due=game.date.next_turn(), revealed=revealed,
    )  # fmt: skip


def test_a_new_realm_is_given_a_full_set_and_asking_changes_nothing():
    game = world()
    before = game.game.to_json()
    assert all(counsel.why.endswith(".") for counsel in advice(game)) and game.game.to_json() == before
    take(game)
    take(game)  # The second ambition is drawn when the first is chosen.
    assert len(game.realm.ambitions) == 2
    assert ORDERS.idle(game.view(game.realm)) == [] and ORDERS.reckon(game.view(game.realm)).unspent == 0
    assert {"foster-growth", "rouse-populace"} <= {order.name for order in game.realm.orders}
    assert advice(game) == []


def test_it_works_around_the_orders_given_and_leaves_another_players_adventurer_alone():
    game = world()
    other = add_adventurer(game, game.realm)
    given = [game.order("project", "special-taxes").order, game.order("tax", "tax", target="low").order]
    copies = [order.copied() for order in given]
    take(game)
    assert game.realm.orders[:2] == copies and len(game.realm.orders) > 2
    assert ORDERS.idle(game.view(game.realm)) == [other]


def test_it_meets_trouble():
    game = world()
    _, angry, raided = game.lands()
    angry.unrest, game.realm.grain = 70, 0
    thread = outcomes.open_thread(game, game.realm, "brigands", Scene(province=raided.id))
    for rival in game.rivals():
        game.realm.relations[rival.id] = 0
    take(game)
    assert {("calm", angry.id), ("thread", thread.id)} <= {(o.kind, o.target or o.name) for o in game.realm.orders}


def test_it_hires_against_an_attack_and_marches_on_lost_land():
    game = world()
    foe, game.realm.coin = game.rival("expansionist"), 200
    game.step = Step.RIVALS
    wars.declare(game, foe, game.realm)
    [attack] = game.game.affairs.attacks
    lost = next(province for province in game.lands() if province.id != attack.province)
    lost.occupier = foe.id
    take(game)
    assert {("mercenaries", attack.province), ("attack", lost.id)} <= {(o.kind, o.target) for o in game.realm.orders}


@pytest.mark.parametrize(
    ("deal", "answer"), [("route", "Accept"), ("non-aggression", "Accept"), ("alliance", None), ("vassalage", None)]
)
def test_another_player_gets_nothing_binding_from_the_steward(deal, answer):
    game = world(realms=2)
    game.realm.aims = []
    deals.make(game, Offer(deal, "r2", "r1"))
    assert [c.what.rpartition(": ")[2] for c in advice(game) if c.at_once] == ([f"“{answer}”"] if answer else [])


def test_stakes_count_only_once_they_are_revealed():
    game = world()
    ask(game, False, first=-5, second=5, last=0)
    assert "A choice: “first”" in said(game)
    ask(game, True, first=-5, second=5, last=0)
    assert "A choice: “second”" in said(game)


@pytest.mark.parametrize("seed", range(3))
def test_neither_advice_nor_a_forecast_depends_on_a_secret(seed):
    game = world(seed, realms=2, estates=True, houses=True)
    for _ in range(6):
        take_turn(game, seed)
        game.tick()
        outcomes.open_thread(game, game.realm, "rival-intrigue", Scene(other=game.rivals()[0].id))
        charge = regency.everywhere(game.game)[0]
        views = [View(one, game.rules, "r1") for one in (game.game, with_other_secrets(game))]
        assert views[0].decisions and advise(views[0], charge) == advise(views[1], charge) != []
        assert imagine(views[0], 5) == imagine(views[1], 5)


@pytest.mark.parametrize("seed", range(3))
def test_its_orders_can_be_given_whatever_a_player_has_done_before(seed):
    game = world(seed, realms=2, estates=True, houses=True)
    for _ in range(8):
        take_turn(game, seed, tries=4)
        assert follow(game, game.realm, [counsel for counsel in advice(game) if not counsel.at_once]) == []
        game.tick(Span.SEASON)


def test_it_goes_by_effects_so_homebrew_is_weighed_too():
    mint = {"name": "Mint", "about": "Coins.", "coin": 40, "months": 3, "effects": [{"figure": "trade", "amount": 30}]}
    farming = world().rules.projects["foster-growth"].to_data(mode="json") | {"name": "Till the Soil"}
    rules = {"holdings": {"mint": mint}, "projects": {"till": farming, "foster-growth": None}, "deals": {"route": None}}
    game = world(overrides=rules)
    game.realm.enthusiasm = 31  # Or land would be settled first, with the Mint's coin.
    game.realm.aims = []  # And so would an ambition be served.
    text = said(game)
    assert "Mint: " in text and "Till the Soil" in text and "route" not in text
