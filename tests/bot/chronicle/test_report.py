import re

import pytest
from jinja2 import meta

from bot.chronicle import telling
from bot.chronicle.report import Account, report
from bot.chronicle.report.briefs import briefs
from bot.chronicle.report.pages import LABELS
from bot.chronicle.report.screen import Block, Item, fit
from bot.chronicle.templates import TEMPLATES
from bot.text.dialect import Dialect
from bot.text.markup import markdown, plain
from engine.base.calendar import Span
from engine.core import d100, ledger
from engine.core.decisions import DecisionPut
from engine.core.ledger import Changed
from engine.core.orders.steps import OrderDone
from engine.core.view import View
from engine.court import secrets, subterfuge
from engine.crises import omens
from engine.economy import provinces
from engine.economy.ledgers import LedgersClosed
from engine.facts import FACTS
from engine.gm.story import Narrated
from engine.state.events import only
from engine.state.setting import Setting
from engine.state.steps import Step
from engine.steward import regency
from engine.story.matters import MatterAnnounced, MatterDelegated
from engine.story.threads import OfficerDefected
from tests.support.worlds import world


def account(game, realm="r1"):
    return Account.of(game.view(game.game.realms[realm]), [e for e in game.events if e.audience.includes(realm)])


def sections(game):
    cards = (report(account(game), page) for page in LABELS)
    return {section.heading: section.text for card in cards for section in card.sections}


def written(card):
    parts = (card.title, card.text, *(text for one in card.sections for text in (one.heading, one.text)), card.footer)
    return "\n".join(filter(None, parts))


def opening(game):
    return plain(written(report(account(game))))


def everything(its):
    return plain("\n".join(written(report(its, page)) for page in (None, *LABELS)))


def test_a_change_is_bookkeeping_by_its_mark_and_not_by_its_words():
    game = world()
    game.events, game.step, realm = [], Step.EVENTS, game.game.realms["r1"]
    ledger.change(game, realm, "coin", 1, "Time passes slowly in gaol")
    ledger.change(game, realm, "grain", 1, "Gleanings", routine=True)
    parts = sections(game)
    assert "gaol" in parts["What happened"] and "gaol" not in parts["The books"]
    assert "Gleanings" in parts["The books"] and "Gleanings" not in parts["What happened"]


def test_drifting_unrest_and_a_new_chapters_points_are_in_the_books():
    game = world()
    realm = game.game.realms["r1"]
    game.events, realm.prestige, game.game.provinces[realm.capital].unrest = [], 0, 50
    game.tick()
    parts = sections(game)
    for reason in ("Drifts toward", "A new Chapter"):
        assert [heading for heading, text in parts.items() if reason in text] == ["The books"]


@pytest.mark.parametrize(
    ("seed", "empire", "span"), [(1, False, Span.MONTH), (2, False, Span.SEASON), (3, True, Span.YEAR)]
)
def test_the_first_screen_fits_and_every_event_is_on_some_page(seed, empire, span):
    start = world(seed, realms=2, rivals=6, estates=True, houses=True)
    if empire:
        start.realm.name = "*_" * 16  # Each of these is escaped, and so counts twice.
        for province in [one for rival in start.rivals() for one in start.lands(rival)[1:]]:
            provinces.transfer(start, province, start.realm, "Conquest", None)
        start.realm.coin = start.realm.grain = 3000
        assert len(start.lands()) >= 12
    game = start.game
    for _ in range(2 if empire else 4):
        game, events = regency.tick(game, start.rules, span, regency.everywhere(game))
        for realm in game.realms:
            own = [e for e in events if realm in (e.about if e.audience.everyone else e.audience.realms)]
            its = Account.of(View(game, start.rules, realm), [e for e in events if e.audience.includes(realm)])
            assert len(markdown(written(report(its)))) <= 1200
            pages = plain("\n".join(written(report(its, page)) for page in LABELS))
            assert [event for event in own if not is_told(event, pages)] == []


def is_told(event, pages):
    fact = event.fact
    if isinstance(fact, Changed):
        return any(fact.label in line and fact.reason in line for line in pages.splitlines())
    if isinstance(fact, DecisionPut):
        return fact.title in pages
    if isinstance(fact, OrderDone) and fact.events:
        return True  # It only groups those.
    if isinstance(fact, secrets.SecretKept) and f"has learnt that {fact.author} was behind {fact.deed}" in pages:
        return True
    return isinstance(fact, LedgersClosed) or plain(telling.line(event)) in pages


def test_the_weightiest_stay_whole_and_in_order_and_the_rest_are_counted():
    items = [Item(f"Thing {number:03} {'x' * 39}.", weight=number % 10) for number in range(100)]
    *shown, counted = plain(fit("Title", [Block("News", items, "The news")]).sections[0].text).splitlines()
    # Each takes 51 with its line break, and the title, the heading and the count take 32: there is room for 22.
    assert shown == [item.words for number, item in enumerate(items) if item.weight >= 8 or number in (7, 17)]
    assert counted == "78 more in The news"


def test_words_too_long_for_the_screen_are_counted_and_kept():
    game = world()
    game.events, game.step = [], Step.EVENTS
    game.tell(Narrated(told="It rained. " * 150), only("r1"))
    assert "It rained" not in opening(game) and "1 in The news" in opening(game)
    assert everything(account(game)).count("It rained.") >= 150


def test_a_defection_outranks_a_crowd_of_small_news():
    game = world()
    game.tick(Span.YEAR)
    game.step = Step.THREADS
    game.tell(OfficerDefected(officer="Steward Amabel"), only("r1"))
    assert "Steward Amabel has defected." in opening(game) and re.search(r"\d+ more in The news", opening(game))


def test_a_finished_construction_is_summed_up_as_finished():
    game = world()
    key, row = next((key, row) for key, row in game.rules.constructions.items() if not row.needs)
    game.realm.works[key] = row.dos - 1
    game.order("construction", key)
    game.load("construction", 1)
    game.tick()
    assert f"✓ {row.name} · It is finished." in opening(game)
    assert "DoS 0" not in everything(account(game))


def test_an_order_that_lapsed_says_why():
    game = world()
    game.order("project", "foster-growth")
    game.realm.orders[0].officer = "nobody"
    game.tick()
    assert re.search(r"✗ Foster Growth lapsed\. \w+", opening(game))


def test_many_domain_matters_take_two_lines():
    game = world()
    game.step = Step.ACT
    for title, roll in (("The weir", 15), ("The mine", 3), ("The quack", 12)):
        game.tell(MatterDelegated(title=title, roll=roll, went_well=roll > 10, told=""), only("r1"))
        game.tell(MatterAnnounced(title=f"{title} again", told="", due="1541-08-4"), only("r1"))
    assert "• Of 3 domain matters, 2 went well.\n• 3 domain matters have come up" in opening(game)


def test_what_spies_found_is_in_the_news():
    game = world()
    game.step = Step.ACT
    game.tell(subterfuge.Spied(target="Varn", found=[("Stability", "7")]), only("r1"))
    assert "Stability 7" in plain(written(report(account(game), "news")))


def test_a_saboteur_is_told_what_was_done_and_one_thing_of_what_the_victim_knows():
    game = world(realms=2)
    game.events, game.step, sabotage = [], Step.ACT, game.rules.projects["sabotage"]
    before = game.second.prosperity
    subterfuge.harm(game, game.realm, sabotage, game.second, 3)
    assert f"did {before - game.second.prosperity} damage to Brightwater's Prosperity" in opening(game)
    assert "does not know" in everything(account(game))
    assert "Your agents" not in everything(account(game, "r2"))
    secrets.uncover(game, game.second)
    told = everything(account(game))
    assert "has learnt that Aldmark was behind" in told and "does not know" not in told


def test_an_old_journal_with_no_orders_marked_has_its_tests_for_orders():
    game = world()
    game.events, game.step = [], Step.ACT
    game.load("growth", 1)
    result = d100.test(game, game.realm, d100.Odds.flat("Oda", "Commerce", 50), "Foster Growth", "growth")
    ledger.put(game, game.realm, "prosperity", 99, "Foster Growth", cause=result.event)
    assert re.search(r"✓ Foster Growth · Prosperity rose by 59\.", opening(game))


@pytest.mark.parametrize("kind", briefs())
def test_a_brief_uses_only_what_its_fact_holds(kind):
    used = meta.find_undeclared_variables(TEMPLATES.parse(briefs()[kind].words or ""))
    for template in (briefs()[kind].title, briefs()[kind].ordered):
        used |= meta.find_undeclared_variables(TEMPLATES.parse(template or ""))
    assert used <= set(FACTS[kind].__struct_fields__)


def test_a_crisis_and_an_ambition_are_on_the_first_screen():
    start = world()
    crisis = omens.decree(start, next(iter(start.rules.crises)), 2)
    game, events = regency.tick(start.game, start.rules, Span.SEASON, regency.everywhere(start.game))
    card = report(Account.of(View(game, start.rules, "r1"), [e for e in events if e.audience.includes("r1")]))
    (at_stake,) = (section.text for section in card.sections if section.heading == "At stake")
    assert f"{crisis.name} comes in 2 seasons".lower() in at_stake.lower()
    assert any(ambition.name in at_stake for ambition in game.realms["r1"].ambitions.values())


def test_the_first_screen_fits_in_a_groups_own_longer_words():
    game = world()
    game.tick(Span.YEAR)
    game.game.setting = Setting(era="of the Long Reign", words={"coin": "imperial silver thaler", "the": "yonder same"})
    assert 1000 < len(markdown(written(Dialect.of(game.game).card(report(account(game)))))) <= 1200
