import tomllib
from pathlib import Path

import pytest

from engine.base.calendar import Span
from engine.core import d100, outcomes
from engine.core.labour import Labour
from engine.court import roster, secrets
from engine.gm import editing, homebrew
from engine.gm.additions import kind_named
from engine.gm.retirement import retire
from engine.gm.takeover import take_over
from engine.people import lives, pretenders, quarrels
from engine.rivals.moves.plots import PretenderBacked
from engine.rules import load_rules
from engine.sifting import sift
from engine.state.decisions import Scene
from engine.state.domain import Child
from engine.state.events import EVERYONE
from engine.state.orders import Order
from engine.state.steps import Step
from engine.story import casting, family, scenes, service, threads
from engine.story.drawing import Drawn
from tests.support.worlds import world

RULES = load_rules()


def quiet(**settings):
    game = world(overrides={"quarrels": {"chance": 0}, "comebacks": {"chance": 100, "heads": 100}}, **settings)
    for rival in game.rivals():
        rival.scripted = True
    for province in game.lands():
        province.unrest = 0
    return game


def season(game, *labours, count=1):
    """Only the people's own step, at the end of each season."""
    for _ in range(count):
        game.game.date, game.step = game.date.next_turn(), Step.PEOPLE
        for labour in labours:
            game.note(game.realm.id, labour)
        lives.run(game)
        sift(game)
        pretenders.introduce(game)


def target(game, officer, skill="command", tags=()):
    return d100.odds(game.view(game.realm), officer, [skill], tags).target


def pretender(game, backer):
    seen = game.tell(PretenderBacked(realm=game.realm.name, ruler="Merek"), EVERYONE, [game.realm.id])
    secrets.keep_secret(game, backer, game.realm, "the pretender", seen)
    thread = outcomes.open_thread(game, game.realm, "backed-pretender", Scene(), seen)
    season(game)
    return thread, next(one for one in game.realm.exiles.values() if one.thread == thread.id)


def test_aides_gain_a_trait_and_a_want_at_the_next_tick_and_adventurers_never():
    game = quiet(people=True)
    before = {
        aide.id: target(game, aide, tags=["battle", "thread", "construction", "internal"]) for aide in game.realm.aides
    }
    game.tick(Span.MONTH)
    assert len({aide.trait for aide in game.realm.aides} - {None}) == 3
    assert all(aide.want for aide in game.realm.aides)
    assert before == {
        aide.id: target(game, aide, tags=["battle", "thread", "construction", "internal"]) for aide in game.realm.aides
    }
    game.tick()
    assert all(aide.known_from <= game.realm.chapters for aide in game.realm.aides)
    assert (game.officer("adventurer").trait, game.officer("adventurer").want) == (None, None)


@pytest.mark.parametrize("key", RULES.traits)
def test_a_trait_changes_its_bearers_tests_alone(key):
    game = quiet()
    marshal, steward = game.officer("marshal"), game.officer("steward")
    for effect in RULES.traits[key].effects:
        marshal.trait = None
        plain = [target(game, one, "medical", effect.on[:1]) for one in (marshal, steward)]
        marshal.trait = key
        assert [target(game, one, "medical", effect.on[:1]) for one in (marshal, steward)] == [
            plain[0] + effect.amount,
            plain[1],
        ]


def test_a_real_order_meets_one_want_and_slights_another():
    game = quiet()
    steward, marshal = game.officer("steward"), game.officer("marshal")
    steward.want, marshal.want, marshal.trait = "prosperity", "the-crowd", "proud"
    game.order("project", "foster-growth", officer=steward.id)
    game.order("project", "rouse-populace", officer=game.officer("adventurer").id)
    game.tick()
    assert (steward.loyalty, steward.want) == (1, None)
    assert marshal.loyalty == -2
    assert marshal.grudge == f"hearing the crowd cheer {game.officer('adventurer').name} in 1541"
    assert not any(event.audience.everyone for event in game.events if event.kind in ("slighted", "want-met"))


@pytest.mark.parametrize("key", [key for key, row in RULES.wants.items() if row.leads or row.asks])
def test_meeting_a_want_makes_amends(key):
    game, row = quiet(), RULES.wants[key]
    aide = game.officer("marshal")
    aide.want, aide.grudge = key, "an old wrong"
    season(game, Labour(row.leads or row.asks, aide.id if row.leads else None))
    assert (aide.loyalty, aide.grudge) == (1, "")


def test_a_want_is_met_by_how_things_stand_or_by_restraint():
    game = quiet()
    game.officer("marshal").want, game.officer("steward").want = "low-taxes", "peace"
    game.realm.tax = "low"
    season(game)
    assert [game.officer(post).loyalty for post in ("marshal", "steward")] == [1, 0]
    season(game, count=10)
    assert game.officer("steward").loyalty == 1


def test_assisting_spares_the_slight_and_slights_come_a_year_apart():
    game = quiet()
    marshal, leader = game.officer("marshal"), game.officer("adventurer").id
    marshal.want = "the-crowd"
    season(game, Labour(["rouse-populace"], leader, [marshal.id]))
    assert marshal.loyalty == 0
    season(game, Labour(["rouse-populace"], leader), count=5)
    assert marshal.loyalty == -2


def test_neglect_alone_drives_nobody_out():
    game = quiet(people=True)
    season(game, count=120)
    assert min(aide.loyalty for aide in game.realm.aides) == -2


def test_the_aggrieved_are_cast_and_the_news_says_why():
    game = quiet()
    for aide in game.realm.aides:
        aide.loyalty = -1
    marshal = game.officer("marshal")
    service.slight(game, game.realm, marshal, "being passed over", floor=-1)
    row = RULES.events["better-offer"]
    casts = [casting.cast(game, game.realm, row, game.dice("test", "r1")) for _ in range(8)]
    assert {scene.officer for scene in casts} == {marshal.id}
    scenes.happen(game, game.realm, Drawn("events", "better-offer", row, casts[0]), "", "all.e1")
    assert game.facts("grudge-recalled") == [{"officer": marshal.name, "grudge": "being passed over in 1541"}]
    assert min(game.realm.aides, key=lambda aide: aide.steadiness) is marshal
    season(game)
    assert f"The Grudge of {marshal.name}" in [story.name for story in game.onlooker().storylines.values()]


def test_two_fall_out_over_a_task_and_make_it_up_over_another():
    game = quiet()
    marshal, spy = game.officer("marshal"), game.officer("spymaster")
    marshal.want, marshal.trait, spy.trait = "the-crowd", "proud", "blunt"
    before = target(game, spy)
    season(game, Labour(["rouse-populace"], spy.id))
    assert target(game, spy) == before - 5
    game.order("project", "rouse-populace", officer=spy.id, assistants=[marshal.id])
    game.tick()
    assert game.realm.quarrel is None
    assert len(game.facts("officers-reconciled")) == 1


def test_a_quarrel_left_alone_leaves_a_grudge():
    game = quiet()
    quarrels.begin(game, game.realm, game.officer("marshal"), game.officer("steward"), "over a horse")
    season(game, count=6)
    assert game.realm.quarrel is None
    assert sorted(aide.loyalty for aide in game.realm.aides) == [-1, 0, 0]


@pytest.mark.parametrize("key", RULES.bynames)
def test_a_byname_is_earned_once_with_its_xp(key):
    game, row = quiet(), RULES.bynames[key]
    doer = game.officer("adventurer" if row.by == "decree" else "marshal")
    deed = Labour(
        row.on, None if row.by == "decree" else doer.id, passed={"success": True, "failure": False}.get(row.by)
    )
    season(game, *[deed] * (row.times - 1))
    assert not doer.byname
    season(game, deed, deed)
    assert (doer.byname, doer.xp) == (row.name, row.xp)
    assert doer.styled.endswith(f"{doer.name} {row.name}")


def test_no_byname_tells_of_secret_work_or_shames_an_adventurer():
    game = quiet()
    hero = game.officer("adventurer")
    season(
        game, *[Labour(["battle"], hero.id, passed=False), Labour(["subterfuge", "thread"], hero.id, passed=True)] * 9
    )
    assert not hero.byname


def test_one_who_walks_out_turns_up_at_the_least_friendly_court():
    game = quiet()
    marshal, host = game.officer("marshal"), game.game.rivals[game.game.neighbours(game.realm)[-1]]
    host.scripted, game.realm.relations[host.id] = False, -3
    marshal.grudge = "losing the command in 1541"
    service.walk_out(game, game.realm, marshal)
    season(game, count=8)
    (news,) = game.facts("exile-harboured")
    assert (news["person"], news["rival"], news["grudge"]) == (marshal.styled, host.name, marshal.grudge)
    assert game.realm.relations[host.id] == -4


def test_an_exile_raises_a_restless_province():
    game = quiet()
    marshal = game.officer("marshal")
    service.walk_out(game, game.realm, marshal)
    game.lands()[1].unrest = 40
    season(game, count=4)
    (thread,) = game.game.threads.values()
    assert thread.name == f"{marshal.name}'s rising in {game.lands()[1].name}"
    assert [each["person"] for each in game.facts("exile-returned")] == [marshal.styled]


def test_exiles_are_few_and_forgotten_in_time():
    game = quiet()
    for _ in range(9):
        aide = roster.employ(game, game.realm, "ranger")
        aide.grudge = "everything"
        roster.dismiss(game, game.realm, aide)
    assert len(game.realm.exiles) == 6
    season(game, count=50)
    assert not game.realm.exiles


def test_a_pretenders_backer_shows_only_once_uncovered():
    game = quiet()
    backer = game.rivals()[0]
    _, claimant = pretender(game, backer)
    assert claimant.trait and claimant.want
    told = f"{claimant.to_data()} {game.facts('pretender-known')}"
    assert backer.name not in told
    secrets.uncover(game, game.realm)
    season(game)
    assert claimant.backer == backer.name


def test_a_pretenders_trait_and_want_bear_on_the_thread():
    game = quiet()
    thread, claimant = pretender(game, game.rivals()[0])
    order, odds = Order(kind="thread", name=thread.id), []
    for claimant.trait in (None, "wary"):
        odds.append(threads.WORK.odds(game.view(game.realm), order, game.officer("spymaster")).target)
    assert odds[1] == odds[0] - 10
    thread.stage, claimant.want = 5, "festival"
    season(game, Labour(["festival"]), count=2)
    assert thread.stage == 3


def test_a_pretender_has_three_tries_in_one_story_and_the_next_knows_of_them():
    game, led = quiet(), []
    for _ in range(4):
        thread, leader = pretender(game, game.rivals()[0])
        led.append((leader.name, thread.story))
        threads.move(game, thread, -6, "Beaten")
        season(game)
    assert led[0] == led[1] == led[2] and not set(led[0]) & set(led[3])
    assert len(game.facts("exile-returned")) == 2
    assert [each["last"] for each in game.facts("came-again")] == [led[0][0]]


def test_a_pretender_knows_of_one_whose_story_is_long_over():
    game = quiet()
    thread, first = pretender(game, game.rivals()[0])
    threads.move(game, thread, -6, "Beaten")
    season(game)
    game.game.storylines.clear()
    first.tries = game.rules.comebacks.tries
    pretender(game, game.rivals()[0])
    assert [each["forerunner"] for each in game.facts("pretender-known")] == ["", first.name]


def test_every_post_is_trained_for_the_project_that_it_wants():
    for row in RULES.wants.values():
        for project in (RULES.projects[tag] for tag in row.leads if tag in RULES.projects):
            assert all(set(project.skills) & set(RULES.posts[post].skills) for post in row.posts), row.name


def test_a_spouse_moves_legitimacy_and_a_child_keeps_a_trait():
    game = quiet()
    realm = game.realm
    family.marry_abroad(game, realm, game.rivals()[0])
    realm.children.append(Child(parent=realm.ruler, parents="Both", born=game.date.next_month(-200), name="Ida"))
    season(game)
    (spouse, child), before = realm.kin.values(), realm.legitimacy
    assert spouse.trait and spouse.want and child.trait and not child.want
    spouse.trait, spouse.want = "proud", "friends-abroad"
    season(game, Labour(["war"]))
    assert realm.legitimacy == before - 2
    spouse.want = "festival"
    family.come_of_age(game)
    season(game, Labour(["festival"]))
    assert realm.legitimacy == before - 1
    assert (game.officer("scion").trait, list(realm.kin)) == (child.trait, [spouse.id])


def test_homebrew_adds_the_manuals_rows_and_they_play():
    page = (Path(__file__).parents[3] / "docs/rules/people.md").read_text("utf-8")
    game = world(overrides=homebrew.revise({}, tomllib.loads(page.split("```toml")[1].split("```")[0])))
    marshal = game.officer("marshal")
    before = target(game, marshal, tags=["proposition"])
    marshal.trait, marshal.want = "seasick", "new-land"
    season(game, Labour(["settle"]), *[Labour(["special-taxes"], marshal.id, passed=True)] * 4)
    assert (target(game, marshal, tags=["proposition"]), marshal.loyalty, marshal.byname) == (
        before - 10,
        1,
        "the Leech",
    )


def test_a_ruler_keeps_character_and_byname_through_takeover_and_retirement():
    game = quiet()
    rival = game.rivals()[0]
    rival.character, rival.byname = "vengeful", "the Iron"
    realm = take_over(game, rival)
    game.tick()
    assert realm.officers[realm.ruler].trait is None
    again = retire(game, realm)
    assert (again.character, again.byname) == ("vengeful", "the Iron")


def test_the_gm_sets_and_removes_all_of_it():
    game = quiet(people=True)
    season(game)
    marshal = game.officer("marshal")
    for label, typed in {"Trait": "none", "Want": "none", "Byname": "the Red", "Grudge": "losing a bet"}.items():
        next(line for line in editing.sheet(game, marshal) if line.label == label).put(typed)
    for kind, name in {"exile": "Aldous", "quarrel": "Marshal and Steward"}.items():
        kind_named(game, kind).add(game, name, None)
        (listed,) = kind_named(game, kind).removable(game, None)
        kind_named(game, kind).remove(game, listed, None)
    season(game, count=6)
    assert (marshal.trait, marshal.want, marshal.byname, marshal.grudge) == (None, None, "the Red", "losing a bet")
    assert not game.realm.exiles and not game.realm.quarrel
