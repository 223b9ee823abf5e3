import pytest

from bot.files import scenarios
from bot.files.kinds import Kind, kind_of
from bot.service import founding
from bot.store.uploads import Upload
from engine.base.refusal import Refusal

SHEETS = """\
Name,Owner,Latitude,Longitude,Size,Coastal,Neighbours
Évreux,France,49.02,1.15,1.5,TRUE,"Paris, Calais"
Paris,France,48.86,2.35,,FALSE,Calais
Calais,England,50.95,1.86,,TRUE,
Kent,England,51.2,0.7,,TRUE,
"""
EXCEL = """\
sep=;
My provinces;;;;;;;
;;;;;;;
Province;Realm;Lat;Lon;SIZE;Coast;Neighbors;
 Évreux ;france;49,020;1,15;1,5;WAHR;"Paris; Calais";
Paris;france;48,86° N;2,35 E;–;;Calais;
;;;;;;;
Calais;England;50,95;1,86;;x;;
Kent;England;51,2;0,7;;yes;;
Total;;;;1,5;;;
""".replace("france", "France")


def read(data):
    return scenarios.read(data, kind_of(Upload("lands.txt", data)))


def test_rows_become_provinces_and_their_owners_rivals():
    game = read(SHEETS.encode()).game
    evreux, paris, calais, kent = game.provinces.values()
    assert (evreux.name, evreux.halves, evreux.coastal, paris.coastal) == ("Évreux", 3, True, False)
    assert {rival.name: rival.capital for rival in game.rivals.values()} == {"France": evreux.id, "England": calais.id}
    assert evreux.neighbours == [paris.id, calais.id] and list(kent.seas) == [calais.id]
    assert kent.position[1] < calais.position[1] < paris.position[1] and kent.position[0] < paris.position[0]


@pytest.mark.parametrize(
    "data",
    [
        EXCEL.replace("\n", "\r\n").encode("cp1252"),
        SHEETS.encode("utf-8-sig"),
        SHEETS.replace("\n", "\r").encode(),
        SHEETS.replace(",", "\t").replace("\t C", ", C").encode("utf-16"),
    ],
    ids=["Excel in Germany", "CSV UTF-8", "Macintosh", "Unicode text"],
)
def test_every_way_of_saving_gives_the_same_world(data, monkeypatch):
    monkeypatch.setattr(founding, "draw_seed", lambda: 1)
    assert read(data).game.provinces == read(SHEETS.encode()).game.provinces


def test_a_column_that_is_not_used_is_named():
    assert read(b"Name,Motto\nKent,Invicta").remarks.left_out[0].names == ("Motto",)


def test_an_owner_is_spelt_as_most_rows_have_it():
    game = read(b"Name,Owner\nAy,VARN\nBree,Varn\nCray,Varn").game
    assert [(rival.name, len(rival.provinces)) for rival in game.rivals.values()] == [("Varn", 3)]


def test_every_mistake_is_listed_at_once():
    text = 'Name,X,Y,Terrain,Neighbours\nA,"1,234",2,,\n,1,1,,\nB,1,2,Lava,Atlantis\nC,3,3,,A,B'
    with pytest.raises(Refusal) as raised:
        scenarios.read(text.encode(), Kind.SPREADSHEET)
    assert all(
        words in str(raised.value) for words in ("Row 2, x", "Row 3: It has no name", "Lava", "Atlantis", "Row 5")
    )
