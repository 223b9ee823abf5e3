"""What every button, menu and form carries beside its route."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from struct import Struct
from typing import NamedTuple

_PACKED = Struct(">qI")
_WIDTH = 16  # With the control's kind and place, that leaves a route 79 of a custom id's 100 characters.


class Stamp(NamedTuple):
    """The campaign that a control was made for, and its serial then. Both are 0 where there was no campaign yet."""

    campaign_id: int = 0
    serial: int = 0

    def __str__(self) -> str:
        return urlsafe_b64encode(_PACKED.pack(*self)).decode()

    @classmethod
    def parse(cls, text: str) -> "Stamp":
        """A control of format 1 has only a serial here. It gets an id that no campaign has, and so has expired."""
        return cls(*_PACKED.unpack(urlsafe_b64decode(text))) if len(text) == _WIDTH else cls(campaign_id=-1)
