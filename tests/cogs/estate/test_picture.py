from io import BytesIO

from PIL import Image

from cogs.estate.cards import map_in_words
from cogs.estate.picture import draw
from engine.estate import grid
from tests.support.estates import build, manor


def test_the_map_shows_each_change_to_the_land():
    home = manor(revenue=500)
    changes = (
        lambda: None,
        lambda: build(home, "Silo"),
        lambda: build(home, "Palisade"),
        lambda: home.estate.infested.append("A9"),
        lambda: setattr(home.estate, "keep", True),
    )
    pictures = {(change(), draw(home)) for change in changes}
    assert len(pictures) == len(changes)
    assert Image.open(BytesIO(draw(home))).format == "PNG"
    assert "Farmstead: D5 (Grain Silo)" in map_in_words(home)


def test_the_largest_estate_is_described_within_discords_limit():
    home = manor(dict.fromkeys(grid.PLACES, "farmstead"), revenue=5000)
    build(home, *["Barn"] * 81)
    assert len(map_in_words(home)) <= 1024
