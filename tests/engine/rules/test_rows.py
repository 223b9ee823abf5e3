"""Every row of the realm's tables changes play by its printed amount, and every clause of it is measured.

A realm here starts with Prosperity 40, Enthusiasm 40 and three Undeveloped provinces of Size 1.
"""

import pytest

from engine.rules import load_rules
from engine.world.land import set_type
from tests.support import probes as p
from tests.support.chapters import plain_world
from tests.support.probes import given, in_war, project, province_has, realm_has, spending

FALLEN = realm_has(government="fallen")
FOREIGN_FAITH, FOREIGN_CULTURE = province_has(religion="Other"), province_has(culture="Other")
GROWTH, ROUSE = project("foster-growth"), project("rouse-populace")
CONVERT, SPREAD = project("convert-province"), project("spread-culture")


def faith(name):
    def arrange(game):
        for believer in (game.realm, *game.lands()):
            believer.religion = name

    return arrange


def rivals_of_every_band(game):
    for rival, band in zip(game.rivals(), [0, 0, 1, *[2] * 20], strict=False):
        rival.treasury = band
    game.second.prosperity = 39


def fortress(military, terrain, collateral):
    here = [(in_war("free-military"), military), (in_war("terrain"), terrain), (in_war("collateral"), collateral)]
    return [*here, (in_war("free-military", index=0), 0)]


CIVICS = {
    "civil-service": [(GROWTH, 20), (project("sabotage"), 20), (p.coaching, 20), (p.building, 0)],
    "legacy-of-trade": [
        (given(p.importing("gunpowder", "crystal-veins", "holy-site"), then=p.resources), 2),
        (given(p.importing("holy-site"), then=ROUSE), 10),
    ],
    "religious-tithes": [(p.size, 0.5), (given(FOREIGN_FAITH, then=p.size), 0)],
    "corvee": [(p.palace_value, -20), (p.dos_from_failed_work, 3)],
    "feudal-contract": [(p.size, 0), (given(province_has(type="fortress-2"), then=p.size), 0.5)],
    "grand-demesne": [
        (p.after(2, "advantages", "funding"), 2),
        (p.after(4, "advantages", "windfall"), 0),
        (p.after(5, "advantages", "windfall"), 1),
    ],
    "guild-cartels": [(project("foster-growth", assistants=2), 20), (project("espionage", assistants=2), 0)],
    "merchant-leagues": [(p.size, 2), (p.wealth, 80), (p.military, 80)],
    "oligopoly": [
        (given(*(province_has(n, resources=["gunpowder"]) for n in range(3)), then=p.after(1, "prosperity")), 1)
    ],
    "free-trade": [
        (given(province_has(type="trade-city"), province_has(2, type="port-city"), then=GROWTH), 20),
        (given(province_has(type="bura-royal-city"), then=GROWTH), 0),
    ],
    "haven": [(given(rivals_of_every_band, then=p.size), 1.5)],
    "state-investment": [
        (given(spending("funding", "convert-province"), then=p.dos_of_a_failed("convert-province")), 5),
        (given(spending("windfall", "convert-province"), then=p.dos_of_a_failed("convert-province")), 10),
        (given(spending("funding", "counter-spy"), then=p.dos_of_a_failed("counter-spy")), 0),
    ],
    "scum-and-villainy": [
        (given(spending("funding", "counter-spy"), then=p.dos_of_a_failed("counter-spy")), 5),
        (given(spending("windfall", "counter-spy"), then=p.dos_of_a_failed("counter-spy")), 10),
    ],
    "thralldom": [(in_war("victory-advantage", "windfall"), 1), (p.size, 0.5)],
    "imperialism": [(p.on_gaining_a_province("prosperity"), 2), (p.on_gaining_a_province("enthusiasm"), 12)],
    "patronage": [
        (p.prestige, 1),
        (given(realm_has(prestige=0), spending("funding", "prestige"), then=p.prestige_in_hand), 1),
        (given(realm_has(prestige=0), spending("windfall", "prestige"), then=p.prestige_in_hand), 2),
    ],
    "religious-tolerance": [
        (p.wealth, 40),
        (p.military, 0),
        (given(FOREIGN_FAITH, then=ROUSE), 10),
        (given(FOREIGN_FAITH, then=CONVERT), 10),
        (given(FOREIGN_CULTURE, then=GROWTH), 0),
    ],
    "chivalry": [(in_war("victory-enthusiasm"), 5), (p.training("weapon-skill"), 10), (p.training("fellowship"), 0)],
    "philosopher-king": [
        (p.skill("charm", post="adventurer"), 10),
        (p.skill("charm"), 0),
        (p.training("fellowship"), 10),
        (given(p.choosing("knowledge", p.Figure.RULER_APTITUDE_CHOICE), then=p.training("intelligence")), 10),
    ],
    "royal-missionaries": [(CONVERT, 30), (p.skill("charm", "same-faith"), 10), (p.skill("charm"), 0)],
    "circle-of-mages": [(p.training("willpower"), 10), (p.recruit_tier("mage"), 1), (p.recruit_tier("cleric"), 0)],
    "technocratic-rule": [(p.training("intelligence"), 10), (p.recruit_tier("academic"), 1)],
    "theocratic-council": [(p.training("toughness"), 10), (p.recruit_tier("cleric"), 1)],
    "cutthroat-politics": [
        (p.training("fellowship"), 10),
        (p.rerolls_of("deceive"), 1),
        (p.rerolls_of("scrutiny"), 1),
        (p.rerolls_of("stealth"), 0),
    ],
    "ideals-of-liberty": [
        (p.military, 40),
        (p.wealth, 0),
        (given(FOREIGN_CULTURE, then=GROWTH), 10),
        (given(FOREIGN_CULTURE, then=SPREAD), 10),
    ],
    "meritocracy": [(given(p.choosing("fieldcraft"), then=p.training("perception")), 10)],
    "cloud-of-eyes": [(p.second_realms_roll("espionage", "r1"), -40)],
    "creeping-corruption": [
        (given(p.bordering, then=p.second_realms_roll("rouse-populace")), -15),
        (given(p.bordering, then=project("demoralise", "r2")), 20),
        (project("demoralise"), 0),
        (ROUSE, 0),
    ],
    "dark-fraternity": [
        (given(p.bordering, then=p.intel_from_a_recruit(15)), 1),
        (given(p.bordering, then=p.intel_from_a_recruit(16)), 0),
    ],
    "campaign-heroes": [(in_war("strength-percent", "veteran"), 10), (in_war("strength-percent", "levy"), 0)],
    "fortress-builders": [
        (p.upgrade_cost("fortress-1"), -15),
        (p.upgrade_cost("fortress-3"), -10),
        (p.upgrade_cost("trade-city"), 0),
        (given(province_has(resources=["fertile-plains"]), then=p.upgrade_cost("fortress-1")), -10),
        (in_war("free-military", "fortress"), 20),
    ],
    "naval-tradition": [(in_war("horde-cost", "naval"), -5), (in_war("strength-percent", "naval"), 10)],
    "common-levies": [(in_war("free-hordes", "levy"), 30)],
    "royal-crusade": [(p.after(1, "enthusiasm"), 1), (in_war("damage", "other-faith"), 2), (in_war("damage"), 0)],
    "warrior-aristocracy": [(in_war("horde-cost", "elite"), -10), (in_war("high-quality", "elite"), 1)],
    "informant-network": [(p.after(2, "advantages", "secret-intel"), 2)],
    "mercenaries-and-privateers": [
        (given(spending("funding", "military"), then=p.military), 10),
        (given(spending("windfall", "military"), then=p.military), 20),
        (given(spending("windfall", "military"), p.chapter, then=p.military), 0),
    ],
    "stratocracy": [
        (given(p.choosing("offense"), then=p.training("strength")), 10),
        (given(p.choosing("defense"), then=p.training("toughness")), 10),
        (given(p.choosing("social"), then=p.training("fellowship")), 0),
    ],
    "citizen-soldiers": [(in_war("strength-percent", "citizen"), 10)],
    "professional-officers": [(p.skill("command"), 20), (p.skill("lore-tactics"), 20), (in_war("morale"), 2)],
    "volunteer-forces": [(in_war("free-rallies"), 2)],
    "legions-of-hell": [(in_war("free-hordes", "fallen"), 50)],
    "terror-and-dismay": [(in_war("enemy-morale"), -2)],
}

# A city's trade of 5 is measured in a province with no people, whose local Stability is neither good nor bad.
TRADE = (given(province_has(commoners=0, burghers=0, unrest=30), then=p.income), 5)
ROYAL_CITY = [(p.size, 1), (GROWTH, 10), (p.prestige, 1)]
PROVINCE_TYPES = {
    "undeveloped": [(p.size, 0), (p.may_order("upgrade", "trade-city"), 0)],
    "centre-of-faith": [(CONVERT, 10), (given(FOREIGN_FAITH, then=CONVERT), 0), (ROUSE, 10)],
    "centre-of-learning": [
        (SPREAD, 10),
        (given(FOREIGN_CULTURE, then=SPREAD), 0),
        (ROUSE, 10),
        (p.item_value("herbal"), -10),
    ],
    "demonic-portal": [
        (given(FALLEN, then=p.military), 100),
        (p.military, 0),
        (p.unrest_comes_to, 20),
        (given(FALLEN, then=p.unrest_comes_to), 0),
    ],
    "fortress-1": [*fortress(20, 10, 0), (p.may_order("upgrade", "fortress-2"), 1)],
    "fortress-2": [*fortress(30, 10, -5), (p.may_order("upgrade", "fortress-3"), 1)],
    "fortress-3": fortress(40, 20, -10),
    "port-city": [(p.size, 0.5), (GROWTH, 10), TRADE, (in_war("sea-routes"), 1)],
    "trade-city": [(p.size, 0.5), (GROWTH, 10), TRADE],
    "bethla-fortress": fortress(50, 20, -15),
    "bura-royal-city": ROYAL_CITY,
    "lesalia-royal-city": ROYAL_CITY,
    "kaldemar-city": [(given(faith("Faran"), then=CONVERT), 10), (given(faith("Other"), then=CONVERT), 0), (ROUSE, 20)],
    "murond-death-city": [
        (given(FALLEN, then=p.military), 100),
        (given(FALLEN, p.chapter, then=p.military), 100),
        (given(FALLEN, then=p.military_of_a_second("fallen")), 100),
        (given(FALLEN, then=p.military_of_a_second("monarchy")), 0),
        (p.military_of_a_second("fallen"), 0),
    ],
    "murond-dormant": [
        (given(faith("Yudoran"), then=CONVERT), 20),
        (given(faith("Yudoran"), then=SPREAD), 20),
        (given(faith("Faran"), then=SPREAD), 0),
    ],
    "orbonne-cathedral": [
        (given(faith("Victorian"), then=CONVERT), 10),
        (given(faith("Faran"), then=CONVERT), 0),
        (ROUSE, 20),
    ],
}

RESOURCES = {
    "quality-metals": [(p.may_order("construction", "arms-factory"), 1)],
    "gunpowder": [(p.may_order("construction", "gun-foundry"), 1)],
    "fertile-plains": [
        (p.upgrade_cost("trade-city"), -10),
        (p.upgrade_cost("trade-city", index=2), 0),
        (p.harvest, 14),  # a quarter of 8 commoners' 7 grain each
    ],
    "chocobo-pasture": [(p.item_value("riding-chocobo"), -10), (p.may_order("construction", "warbred-stables"), 1)],
    "quality-materials": [(p.palace_cost, -5 - 5), (p.palace_value, -10)],
    "natural-harbour": [(p.may_order("upgrade", "port-city"), 1)],
    "holy-site": [(CONVERT, 10), (ROUSE, 10), (given(province_has(2, resources=["holy-site"]), then=ROUSE), 0)],
    "defensive-location": [
        (p.upgrade_cost("fortress-1"), -5),
        (p.upgrade_cost("fortress-1", index=2), 0),
        (p.upgrade_cost("trade-city"), 0),
    ],
    "crystal-veins": [(p.item_value("healing-crystal"), -20)],
}

CONSTRUCTIONS = {
    "warbred-stables": [
        (p.item_value("warbred-chocobo"), -30),
        (p.item_value("riding-chocobo"), 0),
        (in_war("strength-percent", "chocobo"), 10),
    ],
    "arms-factory": [
        (p.item_value("longsword"), -10),
        (p.item_value("mail-shirt"), -10),
        (p.item_value("dagger"), 0),
        (in_war("high-quality", "levy"), 1),
    ],
    "gun-foundry": [
        (p.item_value("musket"), -10),
        (p.item_value("powder-keg"), -10),
        (in_war("horde-unlock", "firearm"), 1),
    ],
    "grand-palace": [(p.prestige, 2)],
    "ministry-of-works": [(GROWTH, 20), (project("special-taxes"), 20), (p.building, 20), (ROUSE, 0)],
    "grand-cathedral": [(p.prestige, 1), (CONVERT, 20)],
    "national-library": [(p.prestige, 1), (SPREAD, 20)],
    "ministry-of-secrets": [(project("counter-spy"), 20), (project("espionage"), 20)],
    "ministry-of-information": [(ROUSE, 20), (project("demoralise"), 20)],
    "shadow-ministry": [(project("sabotage"), 20), (project("incite-unrest"), 20)],
    "recruiting-centers": [(in_war("horde-cost", "levy"), -5)],
}

TABLES = {"civics": CIVICS, "province_types": PROVINCE_TYPES, "resources": RESOURCES, "constructions": CONSTRUCTIONS}
ROWS = [(table, key) for table in TABLES for key in getattr(load_rules(), table)]


def measured(probe, table=None, key=None, without=None):
    """What a probe finds in a realm that has this row, less one of its effects if `without` is given."""
    game = plain_world()
    if without:
        row = getattr(game.rules, table)[key]
        lesser = type(row)(**row.to_data() | {"effects": [one for one in row.effects if one is not without]})
        game.rules = game.rules.altered(**{table: getattr(game.rules, table) | {key: lesser}})
    if table == "province_types":
        set_type(game, p.here(game), key, "Test")
    elif table:
        getattr(p.here(game) if table == "resources" else game.realm, table).append(key)
    return probe(game)


@pytest.mark.parametrize(("table", "key"), ROWS)
def test_a_row_changes_play_by_its_printed_amount(table, key):
    probes, printed = zip(*TABLES[table][key], strict=True)
    found = [measured(probe, table, key) for probe in probes]
    assert tuple(now - measured(probe) for probe, now in zip(probes, found, strict=True)) == printed
    for effect in getattr(load_rules(), table)[key].effects:
        lacking = (measured(probe, table, key, effect) != now for probe, now in zip(probes, found, strict=True))
        assert any(lacking), f"nothing measures {effect}"


def test_the_tables_have_every_printed_row():
    rules = load_rules()
    printed = {"governments": 4, "civics": 43, "projects": 11, "province_types": 16, "resources": 9}
    for table, count in (printed | {"constructions": 11, "advantages": 6, "free_time": 8}).items():
        assert sum(row.source == "printed" for row in getattr(rules, table).values()) == count, table


def test_each_civic_belongs_to_its_printed_government():
    own = {
        None: "civil-service legacy-of-trade religious-tithes imperialism patronage religious-tolerance "
        "campaign-heroes fortress-builders naval-tradition",
        "monarchy": "corvee feudal-contract grand-demesne chivalry philosopher-king royal-missionaries common-levies "
        "royal-crusade warrior-aristocracy",
        "oligarchy": "guild-cartels merchant-leagues oligopoly circle-of-mages technocratic-rule theocratic-council "
        "informant-network mercenaries-and-privateers stratocracy",
        "democracy": "free-trade haven state-investment cutthroat-politics ideals-of-liberty meritocracy "
        "citizen-soldiers professional-officers volunteer-forces",
        "fallen": "scum-and-villainy thralldom cloud-of-eyes creeping-corruption dark-fraternity legions-of-hell "
        "terror-and-dismay",
    }
    civics = load_rules().civics
    assert {key: row.government for key, row in civics.items()} == {
        key: government for government, keys in own.items() for key in keys.split()
    }
    for key, government in load_rules().governments.items():
        assert [civics[civic].government in (None, key) for civic in government.civics] == [True] * 3
