import pytest

from bot import chronicle
from bot.chronicle import grammar, telling
from bot.host.simulation.stories import count
from bot.model.passage import Passage
from bot.text.markup import bold, plain
from engine.core.decisions import DecisionTold
from engine.economy.acts import FestivalHeld
from engine.economy.rank import RankRose
from engine.realms.founding import found
from engine.rivals.rulers import RivalSucceeded
from engine.sifting import sift
from engine.state.events import EVERYONE
from engine.state.steps import Step
from engine.story.events import RealmEvent
from engine.war import enacting, occupation, pacts, tidying
from engine.war.terms import Offer
from tests.support import wars
from tests.support.stories import feud, raid, wait
from tests.support.wars import border, declare, fight, other_than


def phrasings(event):
    return [telling.render(words, event) for words in telling.tellings()[event.kind].chronicle]


class Scribe:
    def __init__(self, game):
        self.game, self.passages = game, []

    def __call__(self):
        sift(self.game)
        new = chronicle.write(self.game.events, self.game.onlooker(), self.passages)
        self.game.events.clear()
        self.passages += new
        return new[0]


@pytest.fixture
def game():
    game = wars.plain(realms=3)
    wait(game)
    return game


@pytest.fixture
def post(game):
    return Scribe(game)


def test_a_post_names_its_story_and_has_a_line_for_each_other_realm(game, post):
    rival, home, _ = border(game)
    raid(game, rival, home)
    post()
    wait(game)
    declare(game, rival, game.realm, home)
    declared = post()
    assert declared.headline == f"{rival.name} makes war on Aldmark"
    assert declared.text.endswith(f"{bold('Watch for:')} {rival.name} marches on {home.name} in autumn.")
    fight(game, rival, game.realm)
    game.tell(FestivalHeld(realm="Corrow", capital="Farfield"), EVERYONE, ["r3"])
    story, at_home, _ = plain(post().text).split("\n\n")
    assert story.startswith(f"The War for {home.name}. ")
    assert rival.name in story and "without a cause" not in story
    assert at_home.startswith("At home.\n• Brightwater had a quiet autumn.\n• ") and "Corrow" in at_home
    assert count(post.passages).spanning == sum(one.posted for p in post.passages[1:] for one in p.instalments) > 3


def test_what_a_player_did_outranks_what_the_dice_did(game, post):
    rival, home, _ = border(game)
    feud(game, rival, home)
    post()
    raid(game, rival, home)
    declare(game, other_than(game, rival), rival)
    game.step = Step.EVENTS
    game.tell(RealmEvent(realm="Corrow", roll=1, title="Flood", told="The river rose."), EVERYONE, ["r3"])
    game.step = Step.ACT
    game.tell(FestivalHeld(realm="Corrow", capital="Farfield"), EVERYONE, ["r3"])
    text = post().text
    assert "Corrow" in text and "river" not in text


def test_a_pact_is_signed_before_it_is_broken(game, post):
    rival, *_ = border(game)
    enacting.enact(game, Offer("non-aggression", "r1", rival.id), None)
    pacts.break_pacts(game, rival, game.game.affairs.between("r1", rival.id))
    news = [event for event in game.events if event.weight]
    told = post().text.splitlines()
    signed, broken = (at for at, line in enumerate(told) if "non-aggression pact" in line)
    words = {event.kind: (telling.plainly(event), *phrasings(event)) for event in news}
    assert told[signed][2:] in words["pact-signed"] and told[broken][2:].startswith(words["pact-broken"])


def test_nothing_is_told_of_a_realm_after_its_fall(game, post):
    rival, home, _ = border(game)
    raid(game, rival, home)
    game.tell(RivalSucceeded(rival=rival.name, ruler="Oda", heir="Ulf"), EVERYONE, [rival.id])
    game.tell(DecisionTold(told="It sent a cask."), EVERYONE, [rival.id, "r2"])
    war = declare(game, game.second, rival)
    sift(game)
    for province in game.lands(rival):
        occupation.seize(game, province, game.second, "Conquest", war.cause)
    tidying.tidy(game)
    passage = post()
    *_, last = (block for block in passage.text.split("\n\n") if rival.name in block and "feud" not in block)
    assert passage.headline == f"{rival.name} is no more" and "The War for" in last


def test_the_years_summary_keeps_the_players_war_though_the_rivals_had_one_first(game, post):
    rival, _, prize = border(game)
    others = [one for one in game.rivals() if one is not rival]
    declare(game, *others[:2])
    post()
    wait(game, 3)
    declare(game, game.realm, rival, prize)
    post()
    assert f"The War for {prize.name}. Aldmark attacked {rival.name} in " in plain(post.passages[-1].text)


def test_a_founder_is_told_by_the_name_that_they_have_taken(game, post):
    realm = found(game, "Newland")
    realm.officers[realm.ruler].name = "Zenobia"
    assert "Zenobia" in post().text


def test_like_news_shares_a_line(game, post):
    for realm in game.realms():
        game.tell(RankRose(realm=realm.name, ruler="Oda", rank="Duke"), EVERYONE, [realm.id])
    assert plain(post().text) == "At home. Aldmark, Brightwater and Corrow rose to the rank of Duke."


def test_a_story_told_in_one_season_alone_does_not_count_as_spanning(game, post):
    rival, home, _ = border(game)
    declare(game, rival, game.realm, home)
    passage = post()
    assert passage.instalments[0].posted
    assert count([passage, Passage(date=game.date, text="A year.", heading="The year")]) == (
        0,
        grammar.sentences_in(passage.text),
    )
    assert grammar.sentences_in(f"{bold('A Title.')} One. “Two!” Three 1.5 times?") == 3
