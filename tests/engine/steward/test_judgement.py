from engine.court import spying
from engine.economy.collect import income
from engine.rules.outcomes import Outcome, Stakes
from engine.state.decisions import Decision, Option
from engine.state.steps import Step
from engine.steward import abroad, answers, court, household, spending
from engine.steward.advice import advise
from engine.steward.plan import Charge, Prudence
from engine.war import deals, wars
from engine.war.terms import Offer
from tests.support.economy import act, lone
from tests.support.worlds import world


def said(game, *concerns):
    return [
        one.what
        for one in advise(game.view(game.realm), Charge(game.realm.id, prudence=Prudence(most_aides=0)), concerns)
    ]


def test_a_refused_deal_waits_for_two_years_or_a_warmer_rival():
    game = world()
    rival = game.game.rivals[game.game.neighbours(game.realm)[0]]

    def propose(plan):
        plan.act("proposal", "", rival.id, "alliance")

    game.realm.relations[rival.id] = rival.relations[game.realm.id] = -3
    assert said(game, propose)
    game.game.date = refused = game.date.next_turn()
    deals.make(game, Offer("alliance", game.realm.id, rival.id))
    game.game.date = refused.next_turn(6)
    assert not said(game, propose)
    game.realm.relations[rival.id] = -2
    assert said(game, propose)
    game.realm.relations[rival.id], game.game.date = -3, refused.next_turn(7)
    assert said(game, propose)


def test_new_taxes_stand_for_a_year_unless_the_provinces_will_not_bear_them():
    game, _ = lone()
    game.realm.coin, game.realm.enthusiasm = 500, 90
    game.order("tax", "tax", target="high")
    act(game)
    assert not said(game, household.set_taxes)
    game.realm.enthusiasm = 0
    assert said(game, household.set_taxes)
    game.realm.enthusiasm, game.game.date = 90, game.date.next_turn(3)
    assert said(game, household.set_taxes) == ["Set taxes: Normal taxes"]


def test_an_enemy_is_not_spied_on_while_the_last_report_is_fresh():
    game = world()
    foe, game.step = game.rival("expansionist"), Step.ACT
    wars.declare(game, foe, game.realm)
    game.realm.prosperity = game.realm.enthusiasm = 100
    for province in game.lands():
        province.culture, province.religion = game.realm.culture, game.realm.religion
    assert "Espionage" in str(said(game, court.find_work))
    spying.learn_everything(game, game.realm, foe)
    assert "Espionage" not in str(said(game, court.find_work))


def test_an_event_is_answered_by_what_its_card_shows():
    game = world()
    game.realm.coin = 500
    options = [
        Option(key=key, label=key, price=price, stakes=Stakes(outcome=Outcome(realm=moves)))
        for key, price, moves in (
            ("cheap", {"coin": 10}, {"grain": 5}),
            ("dear", {"coin": 20}, {"prosperity": 3}),
            ("idle", {}, {"legitimacy": -1}),
        )
    ]
    game.game.decisions["r1.d9"] = Decision(
        id="r1.d9", kind="event", row="events.any", realm="r1", title="A choice", text="", options=options,
        default="idle", due=game.date.next_turn(),
    )  # fmt: skip
    assert said(game, answers.answer_all) == ["A choice: “dear”"]


def test_only_idle_coin_is_spent():
    game, _ = lone()
    game.realm.coin = 100
    assert not said(game, spending.spend)
    game.realm.coin = 400
    assert [what.split(":")[0] for what in said(game, spending.spend)] == ["Fund public works", "Raise a monument"]


def test_a_hoard_pays_for_companies_until_they_take_a_quarter_of_the_income():
    game, province = lone()
    game.realm.prosperity, game.realm.grain, province.commoners = 100, 5000, 200
    (army,), collect = game.realm.armies.values(), income(game.view(game.realm)).value
    game.realm.coin = 4 * collect
    assert not said(game, abroad.arm)
    game.realm.coin = 5 * collect
    assert said(game, abroad.arm) == [f"Raise companies: {province.name} (2)"]
    army.companies = collect // 4 // 3 + 1
    assert not said(game, abroad.arm)
