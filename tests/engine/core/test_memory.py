from engine.core import memory
from engine.court import secrets
from engine.state.memory import Did
from engine.war import enacting, pacts
from engine.war.terms import Offer
from tests.support.arena import Arena


def remembered(view):
    return [(one.by, one.to, one.did, one.what) for one in view.memories]


def test_a_raid_a_broken_pact_and_a_war_are_remembered_in_order():
    arena = Arena("expansionist")
    play, rival = arena.play, arena.rival
    arena.roll(4)
    pacts.break_pacts(play, arena.realm, [pacts.sign(play, "alliance", arena.realm, rival)])
    arena.war(rival, arena.realm)
    assert remembered(play.onlooker()) == [
        (rival.id, "r1", Did.RAID, f"the raid on {arena.border.name}"),
        ("r1", rival.id, Did.BROKEN_PACT, "the broken alliance"),
        (rival.id, "r1", Did.WAR, f"the War for {arena.border.name}"),
    ]


def test_a_gift_is_known_only_to_the_two_and_a_plot_only_once_it_is_uncovered():
    arena = Arena("treacherous")
    play, rival = arena.play, arena.rival
    enacting.enact(play, Offer("coin", "r1", rival.id, 10), None)
    secrets.keep_secret(play, rival, arena.realm, "the pretender", "")
    assert remembered(play.view(arena.realm)) == [("r1", rival.id, Did.GIFT, "the gift of 10 coin")]
    assert remembered(play.onlooker()) == []
    secrets.uncover(play, arena.realm)
    assert remembered(play.onlooker()) == [(rival.id, "r1", Did.PLOT, "the pretender")]


def test_small_things_are_forgotten_before_a_war_is_and_everything_in_ten_years():
    arena = Arena("pious")
    play = arena.play
    memory.remember(play, arena.rival, arena.realm, Did.WAR, "the war")
    for number in range(20):
        memory.remember(play, arena.rival, arena.realm, Did.DENUNCIATION, f"sermon {number}")
    assert [one.what for one in play.game.memories] == ["the war", *(f"sermon {n}" for n in range(15, 20))]
    play.game.date = play.date.next_turn(40)
    memory.fade(play)
    assert play.game.memories == []
