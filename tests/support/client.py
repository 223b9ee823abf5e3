"""What Discord's own client does and simcord does not. Everyone at a table acts through one."""

import re
from collections import defaultdict


class Client:
    """It keeps a menu's pick until the message is edited, shows a form as it first saw that id, and sends the name
    of a suggestion in place of its value.
    """

    def __init__(self, env):
        self._env = env
        self._picks = defaultdict(dict)  # By message, and then by user and menu.
        self._forms = {}
        self._offered = {}
        edit = env.backend.edit_message

        def edit_and_forget(channel_id, message_id, *args, **options):
            self._picks.pop(message_id, None)
            return edit(channel_id, message_id, *args, **options)

        env.backend.edit_message = edit_and_forget

    async def suggest(self, actor, channel, command, option, typed, **filled):
        choices = await actor.autocomplete(channel, command, option, typed, **self._named(actor, command, filled))
        self._offered[actor.id, command, option] = {choice["value"]: choice["name"] for choice in reversed(choices)}
        return choices

    async def slash(self, actor, channel, command, /, **options):
        options = self._named(actor, command, options)
        self._offered.clear()
        return await actor.slash(channel, command, **options)

    def _named(self, actor, command, options):
        offered = {key: self._offered.get((actor.id, command, key), {}) for key in options}
        return {key: offered[key].get(one, one) if isinstance(one, str) else one for key, one in options.items()}

    async def select(self, actor, message, custom_id, value):
        stored = self._env.backend.get_message(message.channel.id, message.id)
        before = list(stored.embeds)
        self._picks[message.id][actor.id, custom_id] = value
        result = await actor.select(message, [value], custom_id=custom_id)
        assert not self._picks[message.id], "the menu keeps its pick, so picking that again would send nothing"
        # An edit that only clears the pick is no part of the answer.
        result.only_cleared = bool(result.followups) and stored.embeds == before
        return result

    def form(self, actor, result):
        shown = result.modal
        return self._forms.setdefault((actor.id, shown["custom_id"]), shown)

    def check(self, messages):
        """A mention in an embed is a number to whoever has not met that person."""
        for embed in (embed for message in messages for embed in message.embeds):
            for text in (embed.description or "", *(field.value for field in embed.fields)):
                assert not re.search(r"(?<!\\)<@\d+>", re.sub(r"\\\\|\\`|`[^`\n]*`", "", text)), f"a mention: {text!r}"
