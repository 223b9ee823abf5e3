"""The map's history as one moving picture."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from PIL import Image

from bot.pictures import maps
from bot.pictures.canvas import PAPER
from bot.pictures.map_state import MapState
from bot.text.card import File
from engine.core.view import View
from engine.state.outlines import Outlines

MOST_FRAMES = 40
_WIDEST = 1200  # pixels
_FRAME_MS, _LAST_FRAME_MS = 900, 4000


def history(
    view: View, outlines: Outlines, surveys: Sequence[MapState], limit: int, emblems: Mapping[str, bytes] | None = None
) -> File:
    """A GIF of at most `limit` bytes. Rather than grow larger, it keeps fewer years, and then it shrinks."""
    shown = chosen(surveys, MOST_FRAMES)
    spec = maps.of_provinces(view, outlines, shown[-1], {key for survey in shown for key in survey.of_note})
    drawn = {survey: replace(spec, survey=survey).bearing(emblems or {}).picture().data for survey in shown}
    width = _WIDEST
    while len(data := _gif([drawn[survey] for survey in shown], width)) > limit:
        if len(shown) > 2:
            shown = chosen(shown, max(2, len(shown) // 2))
        else:
            width //= 2
    years = f"from {shown[0].date.season_name} to {shown[-1].date.season_name}"
    return File("history.gif", data, f"The map, {years}. At the end: {spec.description}")


def chosen(surveys: Sequence[MapState], most: int) -> list[MapState]:
    """The first and the last, and between them for choice the years in which the borders moved."""
    if len(surveys) <= most:
        return list(surveys)
    moved = [surveys[0], *(now for was, now in pairwise(surveys[:-1]) if now.borders != was.borders), surveys[-1]]
    most = min(most, len(moved))
    return [moved[place * (len(moved) - 1) // (most - 1)] for place in range(most)]


def _gif(pictures: list[bytes], width: int) -> bytes:
    # One palette serves every frame, so that what has not changed neither flickers nor is stored again.
    sizes = [Image.open(io.BytesIO(picture)).size for picture in pictures]
    size = sizes[0][0], max(height for _, height in sizes)
    samples = [_frame(picture, size, width) for picture in pictures[:: max(1, len(pictures) // 3)] + pictures[-1:]]
    strip = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * sample.height))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (_frame(one, size, width).quantize(palette=palette, dither=Image.Dither.NONE) for one in pictures)
    file = io.BytesIO()
    pauses = [*[_FRAME_MS] * len(rest), _LAST_FRAME_MS]
    first.save(file, "GIF", save_all=True, append_images=rest, duration=pauses, loop=0)
    return file.getvalue()


def _frame(picture: bytes, size: tuple[int, int], width: int) -> Image.Image:
    """The key under a map is taller in some years than in others."""
    frame = Image.new("RGB", size, PAPER)
    frame.paste(Image.open(io.BytesIO(picture)))
    frame.thumbnail((width, size[1]))
    return frame
