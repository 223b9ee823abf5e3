"""The part of an order or a decision whose shape depends on its kind."""

from types import UnionType
from typing import ClassVar, TypeVar, get_args

from engine.state.holder import Saved


class Payload(Saved):
    """Whatever it names may be gone by the time that it is read, so its kind looks before it acts."""

    kinds: ClassVar[tuple[str, ...]]  # of the orders or decisions that carry it


P = TypeVar("P", bound=Payload)


def by_kind(shapes: UnionType) -> dict[str, type[Payload]]:
    return {kind: shape for shape in get_args(shapes) for kind in shape.kinds}


def parse(shape: type[Payload] | None, value: object) -> Payload | None:
    """`shape` is None for a kind that carries nothing."""
    if shape:
        return shape.from_data({} if value is None else value)
    if value is not None:
        raise ValueError("This kind has none")
    return None


def read_as(shape: type[P], payload: Payload | None) -> P:
    if not isinstance(payload, shape):
        raise TypeError(f"{payload!r} was read as {shape.__name__}")
    return payload
