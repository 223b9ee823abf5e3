import pytest

from engine.base.refusal import Refusal
from engine.core import renown
from engine.core.effects import total
from engine.court import secrets
from engine.economy import loans
from engine.handlers import ORDERS
from engine.rules.effects import Figure
from engine.spending.purchase import assessment
from engine.spending.subsidies import willing
from engine.state.steps import Step
from engine.war import pacts
from tests.support.economy import act, lone
from tests.support.worlds import world


def rich():
    """(70 + 3 x 10) x 40 / 40 is an Assessment of 100."""
    game, capital = lone()
    game.realm.coin = 1000
    return game, capital


def test_nothing_that_a_realm_can_put_back_next_season_lowers_its_prices():
    game, capital = rich()
    assert assessment(game.view(game.realm)).value == 100
    game.realm.tax, capital.unrest, capital.occupier = "low", 90, "v1"
    assert assessment(game.view(game.realm)).value == 100
    game.realm.prosperity = 0
    assert assessment(game.view(game.realm)).value == 30


def test_public_works_take_no_authority_and_come_once_a_season():
    game, capital = rich()
    game.order("public-works", "public-works", target=game.lands()[1].id)
    game.order("public-works", "public-works", target=capital.id)
    unspent = act(game)
    assert (game.realm.coin, game.realm.prosperity, capital.unrest, unspent) == (925, 42, 20, 5)


def test_public_works_that_would_do_nothing_are_refused():
    game, capital = rich()
    game.realm.prosperity, capital.unrest = 100, 0
    with pytest.raises(Refusal, match="could not be higher"):
        game.order("public-works", "public-works", target=capital.id)


def test_a_retinue_serves_four_chapters_and_alone():
    game, _ = rich()
    game.order("retinue", "retinue", target="masters")
    season = ORDERS.reckon(game.view(game.realm))
    assert season.total().coin == 75

    def bonus(view, tag):
        return sum(part.amount for part in total(view, Figure.TEST, [tag]).parts if part.label == "Guild masters")

    assert (bonus(season.after, "foster-growth"), bonus(season.after, "sabotage")) == (20, 0)
    for _ in range(3):
        game.tick()
        assert bonus(game.view(game.realm), "construction") == 20
        with pytest.raises(Refusal, match="serve you until 1542-02-4"):
            game.order("retinue", "retinue", target="informers")
    game.tick()
    assert bonus(game.view(game.realm), "construction") == 0
    game.order("retinue", "retinue", target="informers")


def test_monuments_come_once_a_year_each_dearer_than_the_last():
    game, _ = rich()
    game.step = Step.ACT
    for left, won in ((900, 3), (775, 6), (625, 9)):
        game.order("monument", "monument")
        act(game)
        assert (game.realm.coin, game.realm.renown) == (left, won)
        for _ in range(3):
            with pytest.raises(Refusal, match="The last monument"):
                game.order("monument", "monument")
            act(game)
    assert [one["feat"] for one in game.facts("monument-raised")] == ["", "", ""]


def test_a_monument_recalls_the_greatest_open_feat():
    game, _ = rich()
    renown.grant(game, game.realm, 2, "mastered Ciphers", "learning")
    renown.grant(game, game.realm, 4, "took Greyford", "war")
    renown.grant(game, game.realm, 9, "poisoned a well", "intrigue", secret=True)
    game.order("monument", "monument")
    act(game)
    (raised,) = game.facts("monument-raised")
    assert (raised["monument"], raised["feat"], game.realm.feats[-1].sphere) == (
        "a triumphal arch",
        "took Greyford",
        "war",
    )


def test_no_monument_is_raised_on_borrowed_coin():
    game, _ = rich()
    game.order("loan", "loan")
    with pytest.raises(Refusal, match="Repay your loans"):
        game.order("monument", "monument")
    game.realm.orders.clear()
    loans.lend(game, game.realm)
    with pytest.raises(Refusal, match="Repay your loans"):
        game.order("monument", "monument")


def plotting(roll):
    game = world(realms=2)
    game.realm.coin = 1000
    rival, *others = (game.game.rivals[key] for key in game.game.neighbours(game.second) if key in game.game.rivals)
    game.realm.relations |= {rival.id: 0} | {one.id: -1 for one in others}
    rival.relations[game.second.id] = game.second.relations[rival.id] = 1
    rival.treasury = 0
    game.load("subsidy", roll)
    return game, rival


def test_a_subsidy_turns_a_rival_and_names_no_payer_until_it_is_uncovered():
    game, rival = plotting(1)
    game.events.clear()
    game.order("subsidy", "subsidy", target="r2")
    act(game)
    assert (game.realm.coin, rival.treasury, rival.relations["r2"]) == (1000 - 42 * 3 // 4, 1, -1)
    assert game.game.affairs.claim(rival.id, "r2")
    seen = [event for event in game.events if event.audience.includes("r2")]
    assert game.facts("rival-subsidised", game.second) and not any(
        game.realm.name in repr(event.fact) for event in seen
    )
    assert [one.author for one in secrets.uncover(game, game.second)] == ["r1"]
    with pytest.raises(Refusal, match="The last subsidy"):
        game.order("subsidy", "subsidy", target="r2")


def test_a_subsidy_is_an_unsung_deed():
    game, _ = plotting(1)
    game.order("subsidy", "subsidy", target="r2")
    game.tick()
    assert [(feat.renown, feat.secret) for feat in game.realm.feats if feat.sphere == "intrigue"] == [(2, True)]


def test_a_failed_subsidy_is_only_coin_lost():
    game, rival = plotting(100)
    game.order("subsidy", "subsidy", target="r2")
    act(game)
    assert (game.realm.coin, rival.treasury, rival.relations["r2"]) == (969, 0, 1)
    assert game.facts("subsidy-pocketed", game.realm) and not game.facts("subsidy-pocketed", game.second)


def test_no_rival_is_paid_that_dislikes_the_payer_or_is_bound_to_the_victim():
    game, rival = plotting(1)
    assert willing(game.view(game.realm), "r2") == rival.id
    pacts.sign(game, "non-aggression", rival, game.second, None)
    with pytest.raises(Refusal, match="would take your coin"):
        game.order("subsidy", "subsidy", target="r2")
