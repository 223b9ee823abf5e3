"""simcord's preview page, made fit to play on.

It is a workbench for one channel, with no public way to change that. This module and `static/` are all that reach into
it, which is why simcord's version is pinned.
"""

import itertools
from collections.abc import Mapping
from importlib.resources import files
from typing import Any
from zoneinfo import available_timezones

import discord
import simcord
from simcord.preview import _component_projection, _markdown
from simcord.preview._pages import _Page as Tab
from simcord.preview._server import PreviewServer

from bot.host.practice.server import Spot
from bot.host.practice.table import Table

_STATIC = files("bot.host.practice") / "static"
_ANSWERED = {"click", "select", "modal_submit", "run_command", "send_message"}
_OPENING = '"/api/pages", "POST", {}'
_REOPENING = '"/api/pages", "POST", JSON.parse(sessionStorage.spot ?? "{}")'  # bars.js keeps it.


class Page(simcord.Preview):
    """Each tab has a seat and a place of its own, and is taken to the reply to whatever it does."""

    def __init__(self, table: Table, port: int) -> None:
        server = table.server
        super().__init__(
            server.env,
            server.chronicle,
            tuple(server.people.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-GB",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self.table, self._server = table, _Files(self, port)
        self._last = table.last_spot()  # Where a new tab opens.
        self._before: dict[int, str] | None = None  # What each message said as the action under way began.
        _draw_embeds_as_discord_does()
        _forget_picks_on_edit(server.env)
        _keep_private_threads_quiet(server.env)

    def _spot(self, tab: Tab) -> Spot:
        return Spot(tab.viewer, self.table.server.place(tab.channel_id, tab.viewer))

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Tab:
        """A tab that is reloaded names the seat that it had, and its place as the target."""
        person = self._viewer(viewer_id) if viewer_id else self._last.person
        self.channel = self.table.server.place(int(target_id or self._last.place.id), person)
        return super()._open_page(person.id)

    def _prepare_action(self, tab: Tab, kind: str, body: Mapping[str, Any]) -> Any:
        """The page's own controls ride on its refresh."""
        table, server = self.table, self.table.server
        self.channel = self._spot(tab).place
        plan = super()._prepare_action(tab, kind, body)

        async def run(action: Any, cursor: int) -> Any:
            server.keep_time()
            self._advance_presentation_time()
            press = body.get("press")
            if kind in _ANSWERED or press in ("home", "season"):
                self._before = self._words(tab.viewer)
            if kind in _ANSWERED or kind == "viewer" or "place" in body:
                table.notice = ""
            try:
                if press:
                    self._go(tab, await table.press(press, self._spot(tab)))
                elif "place" in body:
                    self._go(tab, Spot(tab.viewer, server.place(int(body["place"]), tab.viewer)))
                elif "zone" in body and body["zone"] in available_timezones():
                    self.timezone = body["zone"]
                return await plan(action, cursor)
            finally:
                self._before, self._last = None, self._spot(tab)
                await table.catch_up()

        return run

    def _go(self, tab: Tab, to: Spot) -> None:
        if (to.person.id, to.place.id) != (tab.viewer.id, tab.channel_id):
            self._clear_page_assets(tab)
            self._redact_page_receipts(tab)
            self._reset_queries(tab)
            tab.viewer, tab.channel_id, tab.modal, tab.modal_handle = to.person, to.place.id, None, None
            tab.generation += 1
        if self._before is None and (messages := self.table.server.messages(to)):
            self._show(tab, messages[-1].id)

    def _show(self, tab: Tab, message: int) -> None:
        tab.target_id = tab.window_end_id = message
        tab.snapshot["shown"] = tab.revision + 1  # An edited reply keeps its id, and is still to be scrolled to.

    def _words(self, person: simcord.MemberActor) -> dict[int, str]:
        spots = (Spot(person, place) for place in self.table.server.places(person))
        return {one.id: f"{one.content}{one.embeds}" for spot in spots for one in self.table.server.messages(spot)}

    def _reply(self, tab: Tab, before: dict[int, str]) -> int | None:
        """The first message that answers the person or, if none does, the first that is new."""
        now = self._words(tab.viewer)
        changed = [one for one in self.table.server.messages(self._spot(tab)) if before.get(one.id) != now[one.id]]
        changed.sort(key=lambda one: (not one.interaction_metadata, one.id in before and not one.is_ephemeral))
        return changed[0].id if changed else None

    def _publish(self, tab: Tab, *, reason: Any = "action") -> None:
        if tab is self._python:  # Nobody looks at it.
            return
        if reason == "initial" or self._spot(tab).place.id != tab.channel_id:
            self._go(tab, self._spot(tab))
        if tab is self._action_page and self._before is not None and (reply := self._reply(tab, self._before)):
            self._show(tab, reply)
        shown = tab.snapshot.get("shown")
        super()._publish(tab, reason=reason)
        tab.snapshot |= {"shown": shown, "news": self.table.server.news}

    def _page_payload(self, tab: Tab) -> dict[str, Any]:
        """A tab asks twice a second, so a post that no press caused appears by itself."""
        if self._active_action is None and tab.snapshot["news"] != self.table.server.news:
            self.table.server.save_any_news()
            self._publish(tab, reason="refresh")
        payload, controls = super()._page_payload(tab), self.table.controls(self._spot(tab))
        for viewer in payload["viewers"]:
            viewer["name"] = controls["seats"][viewer["id"]]
        return payload | {"table": controls | {"atWork": self._active_action is not None}}


class _Files(PreviewServer):
    """Adds to simcord's files as it serves them. Our script joins its module, to share its `state` and `dispatch`."""

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/":
            page = response.text.replace("SimCord Preview", "Seneschal: the practice table")
            response.text = page.replace("</body>", f"{_read('bars.html')}</body>")
        elif ours := {"/app.js": "bars.js", "/preview.css": "page.css"}.get(request.path):
            response.text = response.text.replace(_OPENING, _REOPENING) + _read(ours)
        return response


def _read(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


def _draw_embeds_as_discord_does() -> None:
    """The page would close up blank lines, which makes one block of a chronicle, and show a channel as its number."""

    def with_blank_lines(value: Any, profile: str = "message", *, context: Any = None) -> list[dict[str, Any]]:
        return _markdown.markdown_tokens(value and str(value).replace("\n\n", "\n\u200b\n"), profile, context=context)

    _component_projection.markdown_tokens = with_blank_lines  # type: ignore[attr-defined]
    for part in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[part]["mentions"] = True


def _forget_picks_on_edit(env: simcord.Env) -> None:
    """The page keeps a menu's last pick through an edit, and will not send it twice, unless the menu has a new id."""
    edit, ids = env.backend.edit_message, itertools.count(1)

    def edit_and_renumber(*args: Any, **options: Any) -> Any:
        message = edit(*args, **options)
        for row in message.components:
            for control in row["components"]:
                control["id"] = next(ids)
        return message

    env.backend.edit_message = edit_and_renumber  # type: ignore[method-assign]


def _keep_private_threads_quiet(env: simcord.Env) -> None:
    """simcord would announce each in its channel, name and all."""
    create = env.backend.create_thread

    def create_quietly(*args: Any, **options: Any) -> Any:
        if options.get("type") != discord.ChannelType.private_thread.value:
            return create(*args, **options)
        thread = create(*args, broadcast=False, **options)
        env.backend.announce_thread_create(thread)
        return thread

    env.backend.create_thread = create_quietly  # type: ignore[method-assign]
