"""What the crowd puts in an option or a form: mostly what a player might, and sometimes what would break things."""

from pathlib import Path

import discord
from discord import AppCommandOptionType as Kind

from tests.support.images import image

LARGEST = 2**53 - 1  # Discord lets no larger number through.
LINK = "http://b.invalid"
HOSTILE = [
    *("@everyone", "@here", "<@{user}>", "<@&{role}>", "<#1>", "<t:1:R>", "discord.gg/x", f"[a]({LINK})", LINK),
    *("**x", "__x", "||x", "`x", "```", "# x", "> x", "\\", "*" * 60, "_*" * 500, "`" * 1000, "a\nb\r\n\nc"),
    *(
        "",
        " ",
        "\u200b",
        "\u202ex",
        "\ufeffx",
        "\x00",
        "\x01x\x04@1\x04",
        "\u2002·",
        "'",
        "-",
        "e\u0301" * 40,
        "ﷺ" * 60,
    ),
    *("King’s Reach", "İß", "城" * 60, "🏰" * 60, "🏰" * 1000, "W" * 60, "W" * 61, "long " * 200, "x" * 6000),
    *("{0} {x} %s", "{{ 7 * 7 }} {% x", "a|b%7C:c", "'; DROP TABLE campaigns; --", "<b>&amp;", "../x", "r1", "r1.f1"),
    *("0", "-50", "50x", "+5", "1.5", "1e309", "nan", "²", "٣", "½", "9" * 30, "9" * 5000, "1,000", "None", "all"),
    *("0-01-1", "99999-12-4", "1541-13-9", "25:61", "every 0 days", "every 99999999999 days", "coin +" + "9" * 20),
]
PLAUSIBLE = [
    *("1", "2", "3", "5", "10", "40", "yes", "no", "daily", "Mon, Thu", "6pm", "1541-05-4", "1542", "coin +5"),
    *(
        "2d6+3",
        "4d6kh3",
        "Aldmark, Brennor",
        "3 Heavy Foot",
        "Aldmark",
        "Brennor",
        "Corrow",
        "Oswin Vale",
        "The toll at the ford",
        "We ask for a fair.",
    ),
]
BAD_FILES = {"a.json": b"{}", "a.toml": b"[[realms]]\nname = '@everyone'", "**.png": b"\x89\xff", "a": b""}
IMAGES = [image("black"), image("gold", (900, 3), "JPEG"), image("white", (1, 1), "GIF")]
EXAMPLES = Path(__file__).parents[2] / "docs/examples"


class Typist:
    def __init__(self, table, chance, everyone, role, room):
        self.table, self.chance, self.everyone, self.role, self.room = table, chance, everyone, role, room
        self.files = {
            "rules.toml": b"[new_realm]\ncoin = 7",
            "coast.toml": (EXAMPLES / "amber-coast.toml").read_bytes(),
        }

    def value(self, option, hostile):
        pick = self.chance.choice
        if option.name == "colour" and not hostile:
            return pick(["black", "White", "c33", "none"])
        if option.choices:
            return pick(option.choices).value
        if option.type is Kind.string:
            return (self.text(hostile) or "?")[: option.max_value].ljust(option.min_value or 0, "x")
        if option.type in (Kind.integer, Kind.number):
            least = -LARGEST if option.min_value is None else option.min_value
            most = LARGEST if option.max_value is None else option.max_value
            return max(
                least, min(most, pick([-LARGEST, -50, -1, 0, 10**9, LARGEST] if hostile else [1, 1, 2, 3, 10, 40]))
            )
        return pick(
            {
                Kind.boolean: [True, False],
                Kind.user: [each.actor for each in self.everyone],
                Kind.role: [self.role, self.table.guild.default_role],
                Kind.channel: [self.room, self.table.channel],
                Kind.attachment: self._files(hostile, images=option.name in ("emblem", "portrait")),
            }[option.type]
        )

    def _files(self, hostile, *, images):
        return list(BAD_FILES.items()) if hostile else IMAGES if images else list(self.files.items())

    def text(self, hostile):
        text = self.chance.choice(HOSTILE if hostile else PLAUSIBLE)
        return text.replace("{user}", str(self.table.bob.id)).replace("{role}", str(self.role.id))

    def filled(self, shown):
        spite, values = self.chance.choice([0, 0.3, 0.7]), {}
        for box in (row["component"] for row in shown.modal["components"]):
            if "options" in box:
                many = self.chance.randint(box["min_values"], box["max_values"])
                values[box["custom_id"]] = [option["value"] for option in self.chance.sample(box["options"], many)]
                continue
            hostile = self.chance.random() < spite
            if box["type"] == discord.ComponentType.file_upload.value:
                values[box["custom_id"]] = self.chance.sample(
                    self._files(hostile, images=True), self.chance.randint(0, 1)
                )
                continue
            kept = not hostile and (box.get("value") or not box["required"]) and self.chance.random() < 0.7
            text = (box.get("value") or "") if kept else (self.text(hostile) or "?")
            values[box["custom_id"]] = text[: box["max_length"]]
        return values
