import pytest

from bot.text.dialect import Dialect
from bot.text.markup import bold, code
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.state.setting import Setting
from tests.support.setting import HARPTOS

WORDS = {"chocobos": "ostriches", "army": "host", "Duke": "Earl", "dragon": "winged wolf", "coin": "gil"}
OURS = Dialect(HARPTOS.altered(words=WORDS), ["Dragon Isle", "Summer"])


@pytest.mark.parametrize(
    ("plain", "said"),
    [
        ("Due on 1492-05-4.", "Due on 4 Mirtul 1492 DR."),
        ("Spring 1492, Winter 1492–93", "Thaw 1492 DR, The Long Dark 1492–93 DR"),
        ("in the winter of 551, and in autumn", "in the Long Dark of 551 DR, and in Fading"),
        ("The year 551 is over; each year 3 die", "The year 551 DR is over; each year 3 die"),
        ("Summer wed in Summer 551", "Summer wed in Highsun 551 DR"),
        ("A spring broke out on 2026-01-05", "A spring broke out on 2026-01-05"),
        ("A chocobo, a chocobo's egg, two chocobos", "An ostrich, an ostrich's egg, two ostriches"),
        (f"an {bold('Army')}, 2 armies, ARMY", f"a {bold('Host')}, 2 hosts, HOST"),
        ("Dragons eat a Duke. The Red Dragon", "Winged wolves eat an Earl. The Red Winged Wolf"),
        ("dukes with 5 coins", "earls with 5 gil"),
        ("The dragon of Dragon Isle", "The winged wolf of Dragon Isle"),
        (f"/army raise, {code('chocobo')}, “my army”, items.pack-chocobo, barmy",) * 2,
    ],
)
def test_what_is_said(plain, said):
    assert OURS.say(plain) == said
    assert OURS.say(OURS.guard(plain)) == plain
    assert Dialect().say(plain) == plain


def test_swaps_do_not_chain():
    assert Dialect(Setting(words={"duke": "king", "king": "emperor"})).say("a duke, a king") == "a king, an emperor"


def test_our_words_are_heard():
    assert OURS.hear("Riding OSTRICH") == "Riding chocobo"
    assert OURS.hear("Gil -5, hosts +1") == "coin -5, armies +1"
    assert OURS.hear("Greyford") == "Greyford"


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        ("1492-05-4", "1492-05-4", "1492-05-4"),
        ("2nd week of mirtul, 1492 dr", "1492-05-2", "1492-05-2"),
        ("Mir 1492", "1492-05-1", "1492-05-4"),
        ("long dark 1492–93 DR", "1492-12-1", "1493-02-4"),
        ("Spring 1492 DR", "1492-03-1", "1492-05-4"),
        ("1492DR", "1492-03-1", "1493-02-4"),
    ],
)
def test_what_is_read(typed, first, last):
    assert (str(HARPTOS.read_date(typed)), str(HARPTOS.read_date(typed, end=True))) == (first, last)


@pytest.mark.parametrize("setting", [HARPTOS, Setting(era="A.U.C."), Setting(months=HARPTOS.months), Setting()])
def test_every_date_that_is_shown_can_be_typed_back(setting):
    say = Dialect(setting).say
    for date in (Date(551, month, week) for month in range(1, 13) for week in (1, 4)):
        assert setting.read_date(say(str(date))) == date
        assert setting.read_date(say(date.season_name)).seasons == date.seasons


@pytest.mark.parametrize("typed", ["Ele 1492", "1492 MR", "9 Mirtul 1492", "soon"])
def test_a_date_in_doubt_is_refused(typed):
    with pytest.raises(Refusal, match="A game date is"):
        HARPTOS.read_date(typed)
