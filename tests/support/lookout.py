"""Watches the crowd for a secret or a power that has outlived its seat, and for typed text that pings or links.

Every player realm is given a loan and a lasting effect with a telltale name, which only its own players may read.
"""

import re

from engine.state.economy import Loan
from engine.state.realm import Modifier
from tests.support.typist import LINK

_TELLTALE = re.compile(r"Telltale (\w+)")


class Lookout:
    def __init__(self, table):
        self.table, self.sightings = table, 0
        self._readers = {}  # Who has played each realm while its present room was open, by realm and room.

    async def header(self):
        headers = await self.table.bot.games.store.headers(self.table.guild.id)
        return next(iter(headers.values()), None)

    async def seat_of(self, person):
        """What a private control made now is good for."""
        header = await self.header()
        return header and person.id in header.seats and (header.id, header.first_turn, header.realm_of(person.id))

    async def plant(self, campaign):
        bare = [key for key, realm in campaign.game.realms.items() if f"{key}.telltale" not in realm.loans]

        def hide(play):
            for realm in map(play.game.realms.get, bare):
                key, name = f"{realm.id}.telltale", f"Telltale {realm.id}"
                realm.loans[key] = Loan(id=key, name=name, realm=realm.id, owed=1)
                realm.modifiers.append(Modifier(name=name, effects=(), until=play.date.next_turn(40)))

        if bare:
            await self.table.edit(hide)

    async def last_logged(self):
        header = await self.header()
        return header and await self.table.bot.games.history.log(header, 0, 10**6)

    async def check(self, person, text, typed, before, logged=None):
        """`text` was shown to `person`, who had the seat `before`. `logged` is the log as it was, if it may grow."""
        after = await self.seat_of(person)
        shown = set(_TELLTALE.findall(text)) - set(_TELLTALE.findall(typed))
        self.sightings += len(shown)
        if others := shown - {seat[2] for seat in (before, after) if seat}:
            header = await self.header()
            roles = self.table.env.backend.get_member(self.table.guild.id, person.id).role_ids
            assert person is self.table.gm or person.id == header.founder or header.gm_role in roles, others
            assert not (before and after) or logged not in (None, await self.last_logged()), f"unlogged: {others}"

    async def check_rooms(self):
        """Threads hold just their realms' players, and no room stays open once a player has left it."""
        await self.table.bot.outbox.sent()
        if (header := await self.header()) is None:
            return
        for key, thread in header.threads.items():
            inside = set(self.table.env.backend.get_thread(key).thread_members) - {self.table.bot.user.id}
            gms = {*thread.guests, *{header.founder} - header.seats.keys()} if key in header.scenes else set()
            assert inside == {user for realm in thread.realms for user in header.players(realm)} | gms
        chosen = {
            (header.id, *pair): set(header.players(pair[0]))
            for pair in header.rooms.items()
            if pair[1] not in header.threads
        }
        assert all(self._readers.get(room, set()) <= players for room, players in chosen.items())
        self._readers = chosen
        assert all(header.realm_of(one.sender) == one.realm for one in header.invitations.values())

    def check_requests(self):
        """Looks at all that the bot has sent since the last look, posts included."""
        requests = self.table.env.http_requests
        for request in requests:
            body = request.json if isinstance(request.json, dict) else {}
            body = body.get("data") or body
            if "embeds" in body:
                _check_message(body, is_post=request.path.startswith("/channels/"))
        requests.clear()


def _check_message(body, is_post):
    allowed = body["allowed_mentions"]
    assert not allowed["parse"] and not allowed.get("roles")
    if allowed.get("users"):
        assert is_post and re.fullmatch(r"<@\d+>( <@\d+>)*", body["content"]), "only a post's own line may ping"
    assert len(body.get("attachments", [])) <= 10
    for embed in body["embeds"]:
        texts = [embed.get("title", ""), embed.get("description", "")]
        texts += [field[part] for field in embed.get("fields", []) for part in ("name", "value")]
        for text in texts:
            outside_code = re.sub(r"(\\.)|`[^`\n]*`", lambda found: found[1] or "", text)
            assert LINK not in outside_code, f"typed text became a link: {text!r}"
            assert not re.search(r"[\x01-\x04\u2063\u2064]", text), f"a formatting mark got out: {text!r}"
