"""What every button, menu and form carries beside its route."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from struct import Struct
from typing import NamedTuple
from zlib import crc32

from bot.model.campaign import CampaignHeader

_PACKED = Struct(">qI3s")
_WIDTH = 20  # With the control's kind and place, that leaves a route 75 of a custom id's 100 characters.
_ANY_REALM = bytes(3)


class Stamp(NamedTuple):
    """The campaign and realm that a control was made for, and the serial then. All are 0 before there is a campaign."""

    campaign_id: int = 0
    serial: int = 0
    realm: bytes = _ANY_REALM

    def __str__(self) -> str:
        return urlsafe_b64encode(_PACKED.pack(*self)).decode()

    @classmethod
    def parse(cls, text: str) -> "Stamp":
        """A control of format 1 has only a serial here. It gets an id that no campaign has, and so has expired."""
        return cls(*_PACKED.unpack(urlsafe_b64decode(text))) if len(text) == _WIDTH else cls(campaign_id=-1)

    def made_for(self, header: CampaignHeader, realm: str | None) -> "Stamp":
        """With no realm, it is for whoever presses it."""
        # An imported world has the same ids for other realms, so its first turn is part of the mark.
        mark = crc32(f"{header.first_turn} {realm}".encode()).to_bytes(4)[1:] if realm else _ANY_REALM
        return self._replace(realm=mark)

    def suits(self, header: CampaignHeader, user: int) -> bool:
        return self.realm in (_ANY_REALM, self.made_for(header, header.realm_of(user)).realm)
