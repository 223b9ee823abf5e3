import pytest

from bot.files import scenario_text, scenarios
from bot.files.kinds import Kind
from bot.model.outlines import NONE
from engine import turn
from engine.core.play import Play
from engine.gm import additions, editing, homebrew, targets
from engine.gm.additions.designs import decree
from engine.rules import load_rules
from engine.scenario import carried
from engine.state.design import Phase
from engine.state.holder import Saved
from engine.war import pacts, tidying
from engine.world.land import hand_over
from tests.support.azgaar import three_states
from tests.support.random_player import take_turn
from tests.support.treaties import TRIBUTE, gives, sign
from tests.support.worlds import world


def playing(game):
    return Play(game, load_rules(game.overrides))


def sheets(game):
    play = playing(game)
    lines = ((target, line) for target in targets.targets(game) for line in editing.sheet(play, target.holder))
    return {(target.label, line.label): line.shown for target, line in lines}


def land(game):
    named = {key: province.name for key, province in game.provinces.items()}
    provinces = {
        one.name: (one.position, one.holdings, one.resources, {named[key]: one.seas.get(key) for key in one.neighbours})
        for one in game.provinces.values()
    }
    return provinces, game.uncharted, game.homelands


def brought_back(game, outlines=NONE, **edits):
    text = scenario_text.write(game, outlines)[0].decode()
    for old, new in edits.values():
        assert old in text
        text = text.replace(old, new)
    return scenarios.read(text.encode())


@pytest.mark.parametrize("seed", [1, 2])
def test_a_played_world_comes_back_the_same_and_plays_on(seed):
    play = world(seed=seed, realms=2, estates=True, houses=True)
    additions.kind_named(play, "dragon").add(play, 'Old "Smoke"', "Aldmark")
    game = play.game
    for season in range(4):
        take_turn(playing(game), seed * 10 + season)
        game, _ = turn.tick(game, play.rules)
    back = brought_back(game).game
    assert sheets(back) == sheets(game) and land(back) == land(game) and back.date == game.date
    for one, other in zip(game.realms.values(), back.realms.values(), strict=True):
        assert other.estate.squares == one.estate.squares and other.constructions == one.constructions
    assert [len(part) for part in (back.affairs.wars, back.affairs.pacts)] == [
        len(game.affairs.wars),
        len(game.affairs.pacts),
    ]
    assert turn.tick(back, play.rules)[0].date > game.date


def test_clocks_and_a_set_end_come_back_as_they_stood():
    play = world()
    game, (foe, payer, *_) = play.game, play.rivals()
    game.ending.set_length(5, game.date, game.date)
    pacts.sign(play, "treaty-tribute", payer, game.realms["r1"], coin=9, seasons=7)
    for _ in range(4):
        game, _ = turn.tick(game, play.rules)
    additions.kind_named(play, "war").add(playing(game), foe.name, "Aldmark")
    war = game.affairs.war_between(foe.id, "r1")
    war.began, war.defeats = play.date, {"r1": 2}
    game.decisions.clear()

    def clocks(game):
        designs = [rival.design for rival in game.rivals.values() if rival.design]
        ties = (*game.affairs.wars.values(), *game.affairs.pacts, *designs)
        return [one.to_data(exclude={"id", "cause", "story", "officer"}) for one in ties]

    back = brought_back(game).game
    assert clocks(back) == clocks(game) and back.ending.last_year == 1545
    assert [(pact.coin, str(pact.until)) for pact in back.affairs.pacts if pact.kind == "treaty-tribute"] == [
        (9, "1542-11-4")
    ]


def test_a_treatys_tribute_is_still_paid_though_the_spy_who_found_it_has_fallen():
    play = world(realms=3)
    one, other, spy = play.realms()
    sign(play, one, other, "alliance", gives(one, TRIBUTE, 5, 8), secret=True).spies.append(spy.id)
    for province in play.lands(spy):
        hand_over(play, province, None)
    tidying.tidy(play)
    back = brought_back(play.game).game
    assert [treaty.secret for treaty in back.treaties.values()] == [True] and not back.affairs.pacts
    assert [realm.payments for realm in back.realms.values()] == [one.payments] * 2 != [[], []]


def test_a_secret_pact_does_not_outlast_a_treaty_that_the_file_has_lost():
    play = world(realms=2)
    sign(play, play.realm, play.second, "alliance", secret=True)
    play.game.treaties.clear()
    assert not brought_back(play.game).game.covert.pacts


def test_a_design_that_is_aimed_elsewhere_in_the_file_begins_anew():
    play = world(realms=2)
    rival = play.rivals()[0]
    decree(play, rival, "humble", play.game.realms["r1"])
    rival.design.phase, rival.design.signs = Phase.SIGNS, 1
    assert brought_back(play.game).game.rivals[rival.id].design.signs == 1
    aim = ('against = "Aldmark"', f'against = "{play.game.realms["r2"].name}"')
    design = brought_back(play.game, aim=aim).game.rivals[rival.id].design
    assert (design.toward, design.signs) == ("r2", 0)


def test_an_imported_map_keeps_its_shapes_through_an_edit():
    imported = scenarios.read(three_states().as_map(), Kind.MAP)
    back = brought_back(imported.game, imported.outlines, rename=("Shire 2", "Greyford"))
    assert back.outlines == imported.outlines and land(back.game)[0]["Greyford"] == land(imported.game)[0]["Shire 2"]
    assert [rival.colour for rival in back.game.rivals.values()] == ["#33c2a5", "#3ec2a5", "#49c2a5"]


def test_homebrew_and_settings_come_back_with_it():
    game = world().game
    game.settings.crises = False
    game.overrides = homebrew.revise({}, {"remove": ["constructions.grand-palace"], "new_realm": {"coin": 7}})
    back = brought_back(game).game
    assert (back.overrides, back.settings) == (game.overrides, game.settings)


def test_what_names_something_that_was_edited_away_is_left_out_and_said():
    play = world()
    rival = play.rivals()[0].name
    additions.kind_named(play, "claim").add(play, "Aldmark", rival)
    assert len(brought_back(play.game).game.affairs.claims) == 1
    back = brought_back(play.game, gone=(f"<<{rival}>>", "<<Atlantis>>"))
    assert not back.game.affairs.claims and back.remarks.left_out[0].names == ("Atlantis",)


def test_what_is_nothing_without_its_story_stays_behind_alone():
    class Quarrel(Saved):
        story: str

    class Court(Saved):
        quarrel: Quarrel | None = None
        vacancies: list[str] = []

    court = Court(quarrel=Quarrel(story="s1"), vacancies=["marshal"])
    assert carried.of_a_holder(court, (), {}) == {"vacancies": ["marshal"]}
