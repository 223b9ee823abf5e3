import pytest

from engine.base.calendar import Span
from engine.core import decisions, memory, outcomes
from engine.court import secrets
from engine.rivals import grievances
from engine.rivals.moves.challenge import ApologyMade
from engine.rivals.moves.plots import PretenderBacked
from engine.sifting import sift
from engine.state.decisions import Scene
from engine.state.events import EVERYONE
from engine.state.memory import Did
from engine.story import mortality, threads
from engine.war import deals, enacting, pacts, peace
from engine.war.terms import Offer
from engine.world.land import hand_over
from tests.support.random_player import take_turn
from tests.support.stories import denounce, feud, raid, stories, wait
from tests.support.wars import border, declare, fight, other_than, plain
from tests.support.worlds import world


@pytest.fixture
def game():
    game = plain()
    wait(game)
    return game


def test_a_war_is_one_story_from_its_declaration_to_who_gained_what(game):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    [war] = stories(game, "war")
    assert (war.name, war.parties) == (f"The War for {home.name}", [rival.id, "r1"])
    assert war.watch == f"{rival.name} marches on {home.name} in summer."
    fight(game, rival, game.realm)
    sift(game)
    assert war.watch == f"{rival.name} will keep {home.name} for good, unless Aldmark can free it."
    deals.send(game, game.realm, Offer("peace", "r1", rival.id, province=home.id))
    sift(game)
    assert (war.outcome, war.watch) == (f"{rival.name} won {home.name} from Aldmark.", "")
    kinds = {event.kind for event in game.events if event.story == war.id}
    assert kinds >= {"war-declared", "attack-carried", "province-occupied", "peace-made", "province-ceded", "war-ended"}
    assert [fact["battles"] for fact in game.facts("war-ended")] == [1]


def test_a_second_grave_wrong_begins_a_feud_and_a_war_follows_from_it(game):
    rival, home, prize = border(game)
    raid(game, rival, home)
    raid(game, rival, home)
    assert stories(game, "feud") == []
    wait(game)
    raid(game, rival, home)
    [quarrel] = stories(game, "feud")
    assert quarrel.name == f"The {home.name} Feud"
    assert quarrel.cause.startswith(f"when it raided {home.name}, because {home.name} lay just over the border")
    wait(game)
    declare(game, game.realm, rival, prize)
    [war] = stories(game, "war")
    assert quarrel.ended and war.follows == quarrel.id
    assert [fact["outcome"] for fact in game.facts("feud-ended")] == [f"It grew into the War for {prize.name}."]
    assert war.cause == f"because Aldmark had not forgiven {rival.name} for the raid on {home.name} in 1541"


def test_a_small_wrong_begins_a_feud_only_the_fourth_time_and_silence_ends_it(game):
    rival, home, _ = border(game)
    first = game.date
    for _ in range(4):
        assert stories(game, "feud") == []
        denounce(game, rival, home)
        wait(game)
    [quarrel] = stories(game, "feud")
    assert (quarrel.name, quarrel.began) == (f"The Pulpit Feud of {rival.name} and Aldmark", first)
    wait(game, 4)
    assert not quarrel.ended
    wait(game)
    assert quarrel.outcome == "Both sides let it drop."


def test_amends_end_a_feud(game):
    rival, home, _ = border(game)
    feud(game, rival, home)
    wait(game)
    game.tell(ApologyMade(rival=rival.name, ruler=rival.ruler, realm="Aldmark"), EVERYONE, [rival.id, "r1"])
    assert [one.outcome for one in stories(game, "feud")] == [f"Aldmark apologised to {rival.name}."]


def test_amends_won_by_the_wronged_realm_end_a_feud(game, monkeypatch):
    rival, home, _ = border(game)
    quarrel = feud(game, rival, home)
    grievances.raise_grievances(game)
    [decision] = game.game.decisions.values()
    monkeypatch.setattr(decisions, "passed", lambda *_: True)
    amends = next(option for option in decision.options if option.key == grievances.AMENDS)
    grievances.answered(game, decision, amends, decision.cause)
    sift(game)
    assert quarrel.outcome == f"The amends that {rival.name} paid had settled it."


def test_a_quarrel_that_is_made_up_at_once_is_no_feud(game):
    rival, home, _ = border(game)
    raid(game, rival, home)
    wait(game)
    raid(game, rival, home)
    game.tell(ApologyMade(rival=rival.name, ruler=rival.ruler, realm="Aldmark"), EVERYONE, [rival.id, "r1"])
    assert stories(game, "feud") == []


def pretender(game):
    rumour = game.tell(PretenderBacked(realm="Aldmark", ruler="Orla"), EVERYONE, ["r1"])
    thread = outcomes.open_thread(game, game.realm, "backed-pretender", Scene(), rumour)
    sift(game)
    return thread, rumour


def test_a_third_claimant_has_a_name_and_knows_of_the_second(game):
    for _ in range(3):
        threads.move(game, pretender(game)[0], -6, "Put down")
        wait(game)
    claims = stories(game, "thread")
    names = [claim.people[0] for claim in claims]
    assert len(set(names)) == 3 and [claim.name for claim in claims] == [f"{name}'s Claim" for name in names]
    assert [(fact["nth"], fact["last"]) for fact in game.facts("came-again")] == [(2, names[0]), (3, names[1])]
    assert claims[2].outcome == f"Aldmark sent {names[2]} packing."


def test_a_plot_joins_no_feud_with_its_author_until_it_is_uncovered(game):
    rival, home, _ = border(game)
    quarrel = feud(game, rival, home)
    _, rumour = pretender(game)
    secrets.keep_secret(game, rival, game.realm, "the pretender", rumour)
    outcomes.open_thread(game, game.realm, "rival-intrigue", Scene(other=rival.id))
    [claim] = stories(game, "thread")
    assert rival.name not in claim.to_json() and claim.parties == ["r1"]
    assert [event.kind for event in game.events if event.story == quarrel.id] == ["raiders-crossed"]
    secrets.uncover(game, game.realm)
    sift(game)
    assert [event.story for event in game.events if event.kind == "plot-uncovered"] == [quarrel.id]


def test_a_succession_without_an_heir_lasts_as_long_as_it_is_disputed(game):
    late = game.realm.officers[game.realm.ruler]
    mortality.die(game, game.realm, late)
    [succession] = stories(game, "life")
    assert not succession.ended and succession.stake == "the throne of Aldmark"
    threads.move(game, *game.game.threads.values(), -6, "Settled")
    sift(game)
    assert succession.outcome == f"{succession.people[1]} succeeded {late.name} in Aldmark."


def test_a_game_without_storylines_gains_them_for_what_is_under_way(game):
    rival, home, _ = border(game)
    war = declare(game, rival, game.realm, home)
    outcomes.open_thread(game, game.realm, "brigands", Scene(province=home.id))
    game.unsifted.clear()
    game.events.clear()
    game.tick(Span.MONTH)
    assert {story.name for story in game.onlooker().storylines.values()} == {
        f"The War for {home.name}",
        f"The Brigands of {home.name}",
    }
    assert game.game.storylines[war.story].began == war.began


def test_help_repaid_with_harm_is_remarked_once(game):
    rival, home, _ = border(game)
    memory.remember(game, game.realm, rival, Did.AID, "the help in the War for Lys")
    for _ in range(2):
        wait(game)
        raid(game, rival, home)
    sift(game)
    assert [(fact["realm"], fact["kindness"]) for fact in game.facts("kindness-repaid")] == [
        (rival.name, "the help in the War for Lys")
    ]


def test_a_third_defeat_at_one_place_is_remarked(game):
    rival, home, _ = border(game)
    for defeats in range(1, 4):
        rival.field_power, game.game.affairs.truces = 100, []
        war = declare(game, rival, game.realm, home)
        fight(game, game.realm, rival)
        if war.id in game.game.affairs.wars:
            peace.end_war(game, war)
        sift(game)
        assert [fact["province"] for fact in game.facts("beaten-again")] == [home.name] * (defeats == 3)
    assert stories(game, "war")[2].name == f"The Third War for {home.name}"


def take_by_war(game, taker, loser, province):
    game.game.affairs.truces = []
    declare(game, taker, loser, province)
    wait(game)
    enacting.enact(game, Offer("peace", loser.id, taker.id, province=province.id), None)
    wait(game)


def test_land_won_back_is_remarked_and_is_revenge(game):
    rival, home, _ = border(game)
    take_by_war(game, rival, game.realm, home)
    assert not game.facts("avenged")
    take_by_war(game, game.realm, rival, home)
    assert [(fact["realm"], fact["province"]) for fact in game.facts("won-back")] == [("Aldmark", home.name)]
    assert [fact["realm"] for fact in game.facts("avenged") + game.facts("underdog-won")] == ["Aldmark"]


def test_a_win_over_twice_the_provinces_is_an_underdogs(game):
    rival, _, prize = border(game)
    while len(rival.provinces) < 6:
        hand_over(game, next(land for land in game.game.provinces.values() if not land.owner), rival)
    take_by_war(game, game.realm, rival, prize)
    assert [(fact["provinces"], fact["against"]) for fact in game.facts("underdog-won")] == [(3, 6)]


def test_a_broken_pact_ends_its_story_and_a_second_recalls_the_first(game):
    rival, *_ = border(game)
    for friend in (rival, other_than(game, rival)):
        pact = pacts.sign(game, "defensive", game.realm, friend)
        wait(game)
        pacts.break_pacts(game, game.realm, [pact])
        wait(game)
    assert stories(game, "alliance")[0].outcome == f"Aldmark had broken its word to {rival.name}."
    assert [fact["before"] for fact in game.facts("faithless-again")] == [rival.name]


def test_in_any_game_an_event_names_only_a_storyline_that_its_readers_know_and_none_is_left_open():
    game = world(3, realms=3)
    for _ in range(16):
        take_turn(game, 3, tries=6)
        game.tick()
        known = game.game.storylines
        assert all(known[event.story].known.covers(event.audience) for event in game.events if event.story)
        wars = {story.id for story in known.values() if story.kind == "war" and not story.ended}
        assert wars == {war.story for war in game.game.affairs.wars.values()}
        troubles = {story.id for story in known.values() if story.kind == "thread" and not story.ended}
        assert troubles <= {thread.story for thread in game.game.threads.values()}
        game.events.clear()
