"""What the secret history tells of ambitions, designs and plots that failed."""

from bot.chronicle.finale import secret_history
from bot.model.journal import Page, unpack_only
from bot.text.markup import plain
from engine.ambitions import oaths, offers
from engine.base.calendar import Span
from engine.court import secrets
from engine.gm.additions.designs import decree
from engine.rivals.designs import ending
from engine.rivals.designs.scheme import scheme_of
from engine.state.covert import Subterfuge
from tests.support.worlds import world


def told(w):
    parts = secret_history.write(w.game, unpack_only(Page.of(w.events).packed, secret_history.KINDS))
    return {part.heading: plain(part.text) for part in parts}


def test_it_names_each_secret_ambition_whether_ended_or_still_held():
    w = world()
    for _ in range(2):
        w.tick(Span.MONTH)
        oaths.choose(w, w.realm, offers.on_offer(w.view(w.realm))[0].id, sworn=False)
    dropped, held = w.realm.ambitions.values()
    oaths.give_up(w, w.realm, dropped.id)
    assert f"Aldmark had set out in secret to {dropped.aim}, and gave it up." in told(w)["1541"]
    assert f"Aldmark still meant, in secret, to {held.aim}." in told(w)["At the end"]


def test_it_names_a_design_that_the_table_never_heard_of():
    w = world()
    rival = w.game.rivals[w.game.neighbours(w.realm)[0]]
    decree(w, rival, "suborn", w.realm)
    aim = rival.design.aim
    assert f"of {rival.name} still meant to {aim}" in told(w)["At the end"]
    ending.drop(scheme_of(w, rival), "for want of coin")
    assert list(told(w)) == ["1541"] and f"of {rival.name} meant to {aim}" in told(w)["1541"]


def test_it_names_the_hand_behind_a_plot_that_was_foiled():
    w = world(realms=2)
    w.game.covert.subterfuge = Subterfuge(date=w.date, watches={w.realm.id: 1})
    assert secrets.foiled(w, w.second, w.realm, 1, "the fire")
    assert not w.facts("secret-foiled", w.realm)
    assert told(w) == {"1541": f"• In Aldmark, {w.second.name} was behind the fire (foiled)."}


def test_it_opens_with_who_plotted_most_and_counts_what_was_tried_again():
    w = world(realms=2)
    for deed in ("the fire", "the fire", "the rumours"):
        secrets.keep_secret(w, w.second, w.realm, deed, "")
    assert told(w) == {
        "All along": f"• {w.second.name} laid three plots against Aldmark.",
        "1541": f"• In Aldmark, {w.second.name} was behind the fire (two attempts) and the rumours.",
    }
