import pytest

from engine import handlers
from engine.refusal import Refusal
from engine.state.covert import Subterfuge
from engine.state.forces import Veteran
from engine.state.game import Wars
from engine.state.officer import EDITED, SETTLED
from engine.state.war import Truce
from engine.turn import advance
from engine.war import allies, armies, claims, deals, fronts, occupation, orders, pacts, peace, wars
from engine.war.terms import Offer
from tests.random_player import take_turn
from tests.wars import border, declare, fight, plain, rig, season
from tests.worlds import world


@pytest.fixture
def game():
    return plain()


def waiting(game, kind, realm="r1"):
    return [one for one in game.game.decisions.values() if (one.kind, one.realm) == (kind, realm)]


def test_a_declaration_without_a_claim_costs_legitimacy_and_one_with_uses_it_up(game):
    first, second = (game.game.polity(key) for key in game.game.neighbours(game.realm)[:2])
    claims.grant(game, game.realm, first, "the refused toll")
    declare(game, game.realm, first)
    assert (game.realm.legitimacy, game.game.affairs.claims) == (50, [])
    assert game.facts("war-declared")[0]["reason"] == "the refused toll"
    declare(game, game.realm, second)
    assert game.realm.legitimacy == 40


def test_a_claim_lasts_eight_seasons(game):
    claims.grant(game, game.realm, game.rivals()[0], "a slight")
    season(game, 7)
    assert game.game.affairs.claims
    season(game)
    assert not game.game.affairs.claims


def test_war_breaks_pacts_once_and_ends_payments(game):
    rival, *_ = border(game)
    for kind in ("non-aggression", "alliance", "route", "grain-pact"):
        pacts.sign(game, kind, rival, game.realm)
    claims.grant(game, game.realm, rival, "a slight")
    declare(game, game.realm, rival)
    assert (game.realm.legitimacy, game.realm.payments, game.game.affairs.pacts) == (40, [], [])


def test_an_attack_is_announced_and_fought_a_season_later(game):
    rival, home, _ = border(game)
    season(game)
    declare(game, rival, game.realm, home)
    assert game.facts("attack-announced")[0]["due"] == "1541-08-4"
    assert not game.facts("battle-reported")
    assert fight(game, game.realm, rival)["province"] == home.name
    assert len(game.facts("attack-announced")) == 2, "a rival at war threatens a province each season"


def test_a_stab_is_fought_at_once(game):
    rival, *_ = border(game)
    season(game)
    wars.declare(game, rival, game.realm, at_once=True)
    assert len(game.facts("battle-reported", game.realm)) == 1


def test_an_open_province_is_occupied_and_changes_hands_after_two_seasons(game):
    rival, _, prize = border(game)
    declare(game, game.realm, rival, prize)
    for _ in range(2):
        fight(game, game.realm, rival)
        assert (prize.owner, prize.occupier) == (rival.id, "r1")
    fight(game, game.realm, rival)
    assert (prize.owner, prize.occupier, game.game.affairs.holds) == ("r1", None, {})


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_fortress_is_first_besieged_for_a_season_a_level(game, level):
    rival, _, prize = border(game)
    prize.type = f"fortress-{level}"
    declare(game, game.realm, rival, prize)
    for _ in range(level):
        fight(game, game.realm, rival)
        assert (prize.besieger, prize.occupier) == ("r1", None)
    fight(game, game.realm, rival)
    assert (prize.besieger, prize.occupier) == (None, "r1")


def test_an_occupied_province_is_fought_for_only_on_an_order_and_just_in_time(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    assert home.occupier == rival.id and not game.facts("relief-announced")
    game.order("attack", "attack", target=home.id)
    for _ in range(2):
        fight(game, game.realm, rival)
    assert (home.owner, home.occupier) == ("r1", None)
    assert game.facts("province-relieved")[0]["province"] == home.name


def test_a_realm_with_no_province_left_falls_and_its_war_ends(game):
    rival, _, prize = border(game)
    for land in game.lands(rival):
        if land is not prize:
            land.owner = None
    rival.provinces, rival.capital, rival.scripted = [prize.id], prize.id, True
    declare(game, game.realm, rival, prize)
    for _ in range(3):
        fight(game, game.realm, rival)
    assert not rival.standing and game.facts("realm-fell")
    assert (game.game.affairs.wars, game.game.affairs.attacks) == ({}, [])


def two_battles(game):
    """The realm attacks a rival's province and defends one of its own, in one season."""
    rival, home, prize = border(game)
    declare(game, rival, game.realm, home)
    fronts.announce(game, game.realm, game.view(game.realm).land(prize.id))
    return rival, home, prize


def points(game):
    return {key: host.points for key, host in orders.expected(game.view(game.realm), game.realm.orders).items()}


def test_military_is_shared_among_the_seasons_battles(game):
    _, home, prize = two_battles(game)
    assert points(game) == {home.id: 72, prize.id: 48}
    game.order("deploy", "deploy", target=prize.id, amount=100)
    assert points(game) == {home.id: 20, prize.id: 100}
    with pytest.raises(Refusal, match="needs Military 30; you have 120, and your other battles take 100"):
        game.order("deploy", "deploy", target=home.id, amount=30)
    season(game)
    assert sorted(report["enemy_strength"] for report in game.facts("battle-reported", game.realm)) == [40, 60]
    assert game.realm.orders == []


def test_an_order_that_military_no_longer_covers_is_cut_down_and_not_lost(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    game.order("deploy", "deploy", target=home.id, details={"heavy-foot": 6})
    game.realm.enthusiasm = 27
    assert fight(game, game.realm, rival)["ours"] == [("2 × Chocobo Knights", 92)]


def test_espionage_shows_the_enemys_deployment_and_the_marshal_answers_it(game):
    rival, home, prize = two_battles(game)
    rival.field_power = 150  # 60 against the realm's province, and 90 for its own
    game.game.covert.subterfuge = Subterfuge(date=game.date.next_turn(), spied={"r1": rival.id})
    game.realm.enthusiasm = 30
    season(game)
    reports = {report["province"]: report for report in game.facts("battle-reported", game.realm)}
    assert reports[home.name]["theirs"] == [("Field army", 60)]
    assert ("Foreknowledge", 10) in reports[home.name]["skill"]
    assert reports[home.name]["strength"] >= 75, "unspied, it would have had 54 of Military 90"
    assert reports[prize.name]["strength"] == 16


def test_without_espionage_the_report_gives_only_the_enemys_total(game):
    two_battles(game)
    season(game)
    assert [report["theirs"] for report in game.facts("battle-reported", game.realm)] == [[], []]


def test_incite_unrest_brings_reinforcements(game):
    rival, _, prize = border(game)
    declare(game, game.realm, rival, prize)
    game.game.covert.subterfuge = Subterfuge(date=game.date.next_turn(), incited={"r1": {prize.id: 40}})
    assert fight(game, game.realm, rival)["ours"] == [("4 × Chocobo Knights", 184)]


@pytest.mark.parametrize(("rally", "left"), [(1, 0), (0, 1)])
def test_a_prestige_point_buys_a_rally_unless_the_order_forbids_it(game, rally, left):
    rival, home, _ = border(game)
    game.realm.prestige = 1
    declare(game, rival, game.realm, home)
    game.order("deploy", "deploy", target=home.id, details={"rally": rally})
    assert len(fight(game, rival, game.realm)["rounds"]) == 5 + rally
    assert game.realm.prestige == left


@pytest.mark.parametrize(("winning", "chance", "made"), [(21, 25, 1), (21, 26, 0), (51, 1, 0)])
def test_four_dos_in_the_last_round_may_make_a_veteran_unit(game, winning, chance, made):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    game.load("veterans", chance)
    fight(game, game.realm, rival, winning=winning)
    assert game.realm.veterans == [Veteran(name=f"Chocobo Knights of {home.name}", horde="chocobo-knights")] * made


@pytest.mark.parametrize(("power", "left"), [(200, 1), (5000, 0)])
def test_veterans_are_lost_only_when_their_side_is_wiped_out(game, power, left):
    rival, home, _ = border(game)
    rival.field_power, game.realm.veterans = power, [Veteran(name="Old Guard", horde="heavy-foot")]
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    assert len(game.realm.veterans) == left


def other_than(game, polity):
    return next(rival for rival in game.rivals() if rival is not polity)


@pytest.mark.parametrize(("roll", "comes"), [(3, True), (2, False)])
def test_an_allied_rival_comes_on_a_d6_plus_relationship_and_lends_a_quarter(game, roll, comes):
    rival, home, _ = border(game)
    ally = other_than(game, rival)
    ally.relations["r1"] = 3
    pacts.sign(game, "defensive", ally, game.realm)
    game.load("muster", roll)
    war = declare(game, rival, game.realm, home)
    assert (ally.id in war.defenders) == comes
    game.game.affairs.attacks = game.game.affairs.attacks[:1]
    assert ((ally.name, 25) in fight(game, game.realm, rival)["ours"]) == comes


def test_a_coalition_shares_its_wars_and_tests_ten_better(game):
    rival, home, _ = border(game)
    other = other_than(game, rival)
    for member in (rival, other):
        allies.join_coalition(game, member, game.realm)
    war = declare(game, rival, game.realm, home)
    assert war.attackers == [rival.id, other.id]
    report = fight(game, game.realm, rival)
    assert (report["enemy_strength"], report["rounds"][0][1]["target"]) == (125, 60)
    season(game, 7)
    assert game.game.affairs.coalitions == {}


@pytest.mark.parametrize(("answer", "legitimacy"), [("join", 50), ("stay", 40)])
def test_players_are_called_to_arms(answer, legitimacy):
    game = plain(realms=2)
    rival, *_ = border(game)
    pacts.sign(game, "defensive", game.realm, game.second)
    war = declare(game, rival, game.realm)
    [call] = waiting(game, "call-to-arms", "r2")
    handlers.answer(game, "r2", call.id, answer)
    assert ("r2" in war.defenders, game.second.legitimacy) == (answer == "join", legitimacy)


def test_a_rival_sues_after_two_lost_battles_and_a_truce_follows(game):
    rival, home, _ = border(game)
    rival.field_power = 400
    declare(game, rival, game.realm, home)
    fight(game, game.realm, rival)
    assert not waiting(game, "offer")
    fight(game, game.realm, rival)
    [offer] = waiting(game, "offer")
    assert (offer.terms["deal"], offer.default, game.game.affairs.attacks) == ("peace", "decline", [])
    handlers.answer(game, "r1", offer.id, "accept")
    season(game, 3)
    assert not game.game.affairs.wars and not wars.can_declare(game, game.realm, rival)
    season(game)
    assert wars.can_declare(game, game.realm, rival)


def test_a_small_beaten_rival_submits_and_a_disloyal_vassal_breaks_away():
    game = plain(overrides={"vassals": {"submits_with": 9}})
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    for _ in range(2):
        fight(game, game.realm, rival)
    handlers.answer(game, "r1", waiting(game, "offer")[0].id, "accept")
    assert (game.game.affairs.liege_of(rival.id), game.game.affairs.wars) == ("r1", {})
    assert [(due.payer, due.percent) for due in game.realm.payments] == [(rival.id, 10)]
    pacts.shift_loyalty(game, rival, -3, "Gold")
    assert game.view(game.realm).fealties[rival.id].loyalty == -4
    pacts.shift_loyalty(game, rival, -1, "Gold")
    assert (game.game.affairs.pacts, game.realm.payments, game.game.fealties) == ([], [], {})


def test_peace_gives_occupied_land_back_unless_it_is_ceded(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    deals.send(game, game.realm, Offer("peace", "r1", rival.id))
    assert game.facts("offer-answered")[-1]["why"] == "The war is going our way."
    deals.send(game, game.realm, Offer("peace", "r1", rival.id, province=home.id))
    assert (home.owner, home.occupier, game.game.affairs.wars) == (rival.id, None, {})


def test_a_quiet_war_between_players_ends_by_itself():
    game = plain(realms=2)
    declare(game, game.realm, game.second)
    fight(game, game.second, game.realm)
    season(game, 2)
    assert game.game.affairs.wars
    season(game)
    assert not game.game.affairs.wars and game.facts("war-faded")


def test_rivals_fight_each_other_and_make_peace(game):
    one, other = next((a, b) for a in game.rivals() for b in game.rivals() if wars.can_declare(game, a, b))
    declare(game, one, other)
    rig(game, other, one, rounds=12)
    season(game)
    assert (game.facts("attack-repelled")[0]["winner"], one.field_power) == (other.name, 90)
    assert not game.facts("battle-reported", game.realm)
    season(game, 15)
    assert not game.game.affairs.wars


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_an_idle_realm_outlives_a_war_with_a_far_stronger_rival(seed):
    game = world(seed)
    rival = game.game.polity(game.game.neighbours(game.realm)[0])
    rival.field_power = 3 * armies.power_of(game, game.realm)
    war = declare(game, rival, game.realm)
    for _ in range(8):
        advance(game)
    assert game.realm.standing and war.id not in game.game.affairs.wars


@pytest.mark.parametrize("seed", [1, 2])
def test_no_war_lasts_for_ever_and_nothing_is_left_dangling(seed):
    game = world(seed, realms=3)
    game.game.settings.wars = Wars.OPEN
    for _ in range(20):
        take_turn(game, seed, tries=8)
        advance(game)
        affairs = game.game.affairs
        assert all(game.date.seasons - war.began.seasons < 16 for war in affairs.wars.values())
        held = {key: land for key, land in game.game.provinces.items() if land.occupier or land.besieger}
        assert all(affairs.at_war(land.occupier or land.besieger, land.owner) for land in held.values())
        assert not any(affairs.at_war(*pact.parties) for pact in affairs.pacts)
    assert game.facts("attack-carried") and game.facts("attack-repelled")


def test_an_unanswered_peace_is_accepted_by_a_realm_that_is_losing_land(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    fight(game, rival, game.realm)
    deals.offer(game, rival, game.realm, "peace")
    game.game.date = game.date.next_turn()
    handlers.settle_due(game)
    assert (game.game.affairs.wars, home.owner, home.occupier) == ({}, "r1", None)


def test_when_two_wars_meet_in_one_province_the_worse_roll_waits_a_season(game):
    first, home, _ = border(game)
    second = other_than(game, first)
    home.neighbours.append(second.capital)
    for rival, roll in ((first, 1), (second, 2)):
        declare(game, rival, game.realm, home)
        game.load("first blow", roll, owner=rival)
    assert fight(game, game.realm, second)["enemy"] == second.name
    assert len(game.facts("battle-reported", game.realm)) == 1
    assert (first.id, home.id) in [(attack.attacker, attack.province) for attack in game.game.affairs.attacks]


def test_an_army_that_falls_back_on_another_battle_takes_no_losses_there(game):
    rival, home, prize = border(game)
    first, second = sorted((home, prize), key=lambda province: province.id)
    army = armies.form(game, game.realm, second.id)
    army.province, army.companies = first.id, 10
    declare(game, rival, game.realm, home)
    fronts.announce(game, game.realm, game.view(game.realm).land(prize.id))
    fight(game, rival, game.realm)
    assert len(game.facts("battle-reported", game.realm)) == 2
    assert (army.province, army.companies) == (second.id, 9)


@pytest.mark.parametrize(("lots", "occupier"), [((2, 1), "r1"), ((1, 2), "r2")])
def test_of_two_equal_attackers_the_better_roll_takes_the_province(lots, occupier):
    game = plain(realms=2)
    rival, _, prize = border(game)
    allies.join(game, declare(game, game.realm, rival, prize), game.second, "r1")
    fronts.announce(game, game.second, game.view(game.second).land(prize.id))
    for realm, roll in zip(game.realms(), lots, strict=True):
        game.load("command", roll, owner=realm)
        rig(game, realm, rival)
    season(game)
    assert prize.occupier == occupier


@pytest.mark.parametrize("small", [0, 1])
def test_a_conquest_keeps_a_realm_standing_that_loses_its_last_province_in_the_same_season(small):
    game = plain(realms=2)
    realm, foe = game.realms()[small], game.realms()[1 - small]
    declare(game, realm, foe)
    game.game.affairs.attacks = []
    prize = game.lands(foe)[1]
    prize.occupier = realm.id
    for province in game.lands(realm):
        province.occupier = foe.id
    for _ in range(3):
        game.game.date = game.date.next_turn()
        occupation.press(game)
    assert realm.provinces == [prize.id]


def test_commanding_in_battle_settles_an_edited_sheet(game):
    rival, home, _ = border(game)
    adventurer = game.officer("adventurer")
    adventurer.sheet, adventurer.characteristics["fellowship"] = EDITED, 45
    declare(game, rival, game.realm, home)
    assert fight(game, game.realm, rival)["commander"] == adventurer.name
    assert adventurer.sheet == SETTLED


def test_a_siege_cannot_be_drawn_out_by_upgrading_the_fortress(game):
    game.lands()[0].besieger = game.rivals()[0].id
    with pytest.raises(Refusal, match="under siege"):
        game.order("upgrade", "fortress-2", target=game.realm.capital)


def test_mercenaries_who_are_sent_away_take_a_months_pay(game):
    army = armies.form(game, game.realm, game.realm.capital, hired=True)
    army.companies, army.contract = 12, 6
    armies.disband(game, game.realm, army, 12)
    assert game.realm.coin == 100 - 12 * 2


def test_a_realm_keeps_six_veteran_units_at_most(game):
    rival, home, _ = border(game)
    game.realm.veterans = [Veteran(name=f"Guard {n}", horde="levy-spears") for n in range(6)]
    declare(game, rival, game.realm, home)
    game.load("veterans", 1)
    fight(game, game.realm, rival, winning=1)
    assert len(game.realm.veterans) == 6


def test_nobody_joins_a_war_against_a_realm_with_which_it_has_a_truce():
    game = plain(realms=2)
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    assert allies.can_join(game, war, game.second, "r1")
    game.game.affairs.truces.append(Truce(parties=("r2", rival.id), until=game.date.next_turn(4)))
    assert not allies.can_join(game, war, game.second, "r1")


def test_an_ally_makes_peace_only_for_itself():
    game = plain(realms=2)
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    allies.join(game, war, game.second, "r1")
    peace.make_peace(game, war, game.second, rival)
    affairs = game.game.affairs
    assert (affairs.enemies(rival.id), [truce.parties for truce in affairs.truces]) == (["r1"], [("r2", rival.id)])
