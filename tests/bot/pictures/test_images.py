import io
import struct
import zlib

import pytest
from PIL import Image, ImageFile

from bot.pictures import images
from bot.pictures.canvas import INK
from bot.pictures.colours import readable
from bot.pictures.layout import wash
from engine.base.refusal import Refusal
from tests.support.images import image, near


def saved(picture, kind, **saving):
    picture.save(file := io.BytesIO(), kind, **saving)
    return file.getvalue()


def test_a_photograph_is_turned_upright_shrunk_and_stripped():
    sideways, tags = Image.new("RGB", (1600, 800), "blue"), Image.Exif()
    sideways.paste("red", (0, 0, 800, 800))
    tags[0x0112], tags[0x010F] = 6, "A phone at home"  # The left edge is the top.
    kept = images.tidied(saved(sideways, "JPEG", exif=tags, comment=b"at home", xmp=b"at home") + b"at home")
    upright = Image.open(io.BytesIO(kept))
    assert upright.size == (192, 384) and near(upright.getpixel((96, 50)), "red")
    assert b"at home" not in kept and not upright.getexif()


@pytest.mark.parametrize(
    ("mode", "kind", "level", "seen"),
    [("I;16", "PNG", 128 * 257, "#808080"), ("CMYK", "JPEG", (0, 255, 255, 0), "red"), ("1", "GIF", 0, "black")],
)
def test_any_kind_of_pixel_keeps_its_colour(mode, kind, level, seen):
    assert near(images.opened(images.tidied(saved(Image.new(mode, (9, 9), level), kind))).getpixel((4, 4)), seen)


def test_what_is_clear_stays_clear():
    beast = Image.new("RGBA", (40, 40))
    beast.paste("white", (10, 10, 30, 30))
    kept = images.tidied(saved(beast, "PNG"))
    assert images.opened(kept).getpixel((1, 1))[3] == 0 and images.is_pale(kept)


@pytest.mark.parametrize("side", [5001, 60_000])
def test_too_many_pixels_are_refused_from_the_header(side, monkeypatch):
    small = image()[1]
    header = b"IHDR" + struct.pack(">II", side, side) + small[24:29]
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("it was decoded"))
    with pytest.raises(Refusal, match="25 million pixels"):
        images.tidied(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a PNG"),
        (b"<svg onload='x'/>", "not a PNG"),
        (image(kind="TIFF")[1], "not a PNG"),
        (image()[1][:70], "damaged"),
        (b"x" * (images.LARGEST_FILE + 1), "at most 10 MB"),
    ],
    ids=["empty", "svg", "tiff", "cut", "large"],
)
def test_a_bad_file_is_refused_with_its_cause(data, why):
    with pytest.raises(Refusal, match=why):
        images.tidied(data)


def test_an_image_from_an_export_is_used_only_if_it_is_such_as_we_make():
    assert images.is_sound(images.tidied(image()[1]))
    assert not any(images.is_sound(data) for data in (b"x", image()[1], image(size=(385, 9), kind="WEBP")[1]))


def test_names_can_be_read_on_land_of_any_colour():
    def luminance(colour):  # as WCAG 2 defines it
        levels = (level / 255 for level in bytes.fromhex(colour[1:]))
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    steps = range(0, 256, 51)
    for colour in ("#" + bytes((r, g, b)).hex() for r in steps for g in steps for b in steps):
        assert (luminance(wash(readable(colour))) + 0.05) / (luminance(INK) + 0.05) >= 4.5, colour
