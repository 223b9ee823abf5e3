"""The test of an upgrade is what users see: this replays what was recorded when format 1 was written.

A card may gain lines, but every line that was shown must still be. The chronicle stays word for word.
"""

import asyncio
import re
import shutil

import pytest

from bot.service import founding
from tests.support.kept import FORMAT_1, files_of, lines_lost, with_id
from tests.support.reports import every_page
from tests.support.service import date_of
from tests.support.serving import migrated

# What was reworded on purpose: the old pattern, and its new form.
REWORDED = [
    # Where there is no order, the marshal now leads with the arm that the ground favours.
    (r"^• 1 × Town Militia: 16$", "1 × Outriders: 16"),
    (r"Strength 254, for Military 184", "Strength 235, for Military 184"),
    (r"^• 4 × Chocobo Knights: 202$", "2 × Outriders: 35 · 4 × Household Guard: 136"),
    (r"^• 1 × Heavy Foot: 22$", "1 × "),
    # The deploy card gives a host in one line, and the Hordes on offer in one for each arm.
    (r"^• ((?:\d+ × |Veteran |First Army).*: \d+)$", r"\1"),
    (r"^([\w ]+): cost (\d+), Strength (\d+)$", r"\1 \2/\3"),
    # A rival's page said this above its denunciations. It now has a design to expect, too.
    (r"Nothing has passed between you of late\.", "Nothing has moved it of late."),
    (r"Little, until the relationship", "Little, until it has a design on you or the relationship"),
    # A rival's rank stood before its ruler's name, as in “Lord Hilda”.
    (r"^(Gentry|Baron|Lord|Duke|King|Emperor) ([\w ]+) · (\d+ provinces?)", r"\2 · rank of \1 · \3"),
    # A revolt ends sooner, and requests to play wait in the GM's inbox.
    (r"(bring Unrest \d+ under) 60", r"\1 70"),
    (r"letters to rivals, and deaths", "letters to rivals, and newcomers, deaths"),
    # A Chapter is called a season, and a faction's warning says at what Loyalty it turns.
    (r"takes their whole Chapter", "takes their whole season"),
    (r"(at Loyalty −3)\. One more slight and they open a thread", r"\1, and make trouble at −4 or less"),
    # A thread's worker had a stray word before their name.
    (r"^By (.* is on it)", r"\1"),
    # The reply to setup says what each module is, and more briefly how to import.
    (r"^To bring a campaign of your own instead, use /game import\.$", "/game import"),
    # The map gives all of a realm's armies in one province as one.
    (r"^• Aldmark has (3 companies|1 company) in Hawkmere\.$", "Aldmark has 4 companies in Hawkmere."),
    # A lasting effect says what it does.
    (r"Honest weights for 2 seasons\.", "Honest weights (+10 on"),
    # A conqueror was told to give its conquest back, and nobody was told of an attack that was already ordered.
    (r"((?:Aldmark|Brennor) occupies \w+, which changes hands on \S+) To keep it, .*", r"\1 Hold it until then."),
    (r"(Brakken besieges Millmarch, .*?) To keep it, .*", r"\1 You have ordered an attack"),
    # An occupation that began between turns was said to end a season before the tick ends it.
    (r"▰▰▰▱▱▱ (Aldmark occupies Thornwood, which changes hands on) 1560-11-4", r"▰▰▱▱▱▱▱▱ \1 1561-02-4"),
    # An act that will lapse takes no Authority, and clocks that run out before the Collect count toward it.
    (r"Authority 30 \(26 left\)", "Authority 30 (27 left)"),
    (r"season: 26 of 30", "season: 27 of 30"),
    (r"1142 (after the Upkeep .*) 1010", r"1157 \1 1025"),
    # The GM's sheet gave the Authority that was left after the last turn, and now gives the coming turn's.
    (r"^Authority 0$", "Authority "),
    # A title that is a sentence was run into the words around it, and a settled question was said to be waiting.
    (r"(.*) awaits an answer in /inbox", r"Put to you in /inbox: \1"),
    (r"The GM has ruled on ", "The GM has ruled. "),
    # A name that begins with “The” was given a second article.
    (r"\bthe The ", "the "),
    # A finished Construction was summed up as a loss.
    (r"^([\w ']+) DoS 0 \(−\d+\)$", r"The \1 is finished."),
    # The book has gained stories, people and families.
    (r"The whole chronicle, with its maps and rulers .*", "The whole chronicle: its stories, maps and people"),
    (r"The line of rulers", "The rulers and their families"),
    # Locked orders were said to be not yet given.
    (r"^Nothing is ordered yet\.$", "locked"),
    # An import's question lists the realms in one line.
    (r"^• (.*): (\d+) provinces?$", r"\1 \2"),
    # The bot was off the server of `imported` when its deadline passed, so it now comes back paused.
    (r"The next deadline is <t:1767351600:F>.*|The tick is delayed|It failed, and nothing was lost.*", "is paused"),
    (r"paused with 22 hours left", "paused with"),
    # A capital has room for two more holdings, and each integrated province beyond the third counts as one.
    (r"^(Holdings: none · room for) 2 more$", r"\1 4 more"),
    (r"^(The rank of Duke needs Holdings 6 \(you have) 3\)\.$", r"\1 4)."),
    # The scenario's own lines: its Authority of 1 was ignored, and its province integrates before the Collect.
    (r"^Authority 5 (· Income 74)", r"Authority 1 \1"),
    (r"^Authority left this season: 5 of 5", "Authority left this season: 1 of 1"),
    (r"187 (after the Upkeep of 1560-08-4)", r"197 \1"),
    (r"▰▱▱▱▱▱ (Aldmark occupies Thornwood, which changes hands on) 1560-11-4", r"▱▱▱▱▱▱▱▱ \1 1561-02-4"),
]
REIGN = r"(from \d{4}|\d{4}(?:–\d{4})?) (\D+?)(?= from \d| \d|  |$)"


@pytest.fixture(autouse=True)
def unthrottled(monkeypatch):
    monkeypatch.setattr("bot.service.throttle.Throttle.admit", lambda *_: None)  # A replay is quicker than any player.


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    FORMAT_1.write_database(file := tmp_path_factory.mktemp("upgraded") / "kept.db")
    return asyncio.run(migrated(file))


@pytest.fixture
async def tables(server, monkeypatch, tmp_path, upgraded):
    return await FORMAT_1.open_database(server, monkeypatch, f"sqlite:///{shutil.copy(upgraded, tmp_path)}")


def reworded(line):
    # A mention is now a name.
    for name, user in (each for server in FORMAT_1.seen["servers"].values() for each in server["people"].items()):
        line = line.replace(f"<@{user}>", name)
    for old, new in REWORDED:
        line = re.sub(old, new, line)
    return line


def reigns_lost(before, now):
    """The book gave a realm's rulers in one line, and now gives each their own."""
    lines = [line for line in before if re.match(REIGN, line)]
    reigns = [reign for line in lines for reign in re.findall(REIGN, line)]
    lost = [f"{who} {when}" for when, who in reigns if not re.search(rf"(?m)^{who} .*ruled {when}\b", now)]
    return [line for line in before if line not in lines] + lost


def without_aides(text):
    """The Aides that a scenario leaves to the dice are named in their culture's sound, which the release lacked."""
    return re.sub(r"\b(Steward|Marshal|Spymaster) [A-Z][\w’'-]+", r"\1", text)


def named(step):
    return f"{step['by']}: /{step['command']} {step.get('options', '')} {step.get('then', '')}"


async def replay(table, steps, read=str):
    """What each step showed and no longer does."""
    lost, to_decide = {}, {}
    for step in steps:
        reply = await table.take(step)
        shown = reply.text
        if step["command"] == "report":
            shown = (await every_page(reply)).text
            # An old report listed today's decisions, which now only the latest does.
            shown += to_decide.setdefault(step["by"], "".join(re.findall(r"To decide(?:\n• .*)+", shown)))
        missing = lines_lost(read(step["text"]), read(shown), reworded)
        if step["command"] == "chronicle" and "files" not in step:
            assert reply.text.split() == step["text"].split(), named(step)
        files = await files_of(reply)
        for suffix, text in step.get("files", {}).items():
            # Ids in a rules file may be renamed, but no row may go.
            text = "\n".join(re.findall(r"(?m)^name = .*", text)) if suffix == ".toml" else text
            missing += reigns_lost(lines_lost(text, files[suffix], reworded), files[suffix])
        if missing:
            lost[named(step)] = missing
    return lost


@pytest.mark.parametrize("name", FORMAT_1.seen["shown"])
async def test_all_that_was_shown_is_still_shown(tables, name):
    assert await replay(tables[name], FORMAT_1.seen["shown"][name]) == {}


@pytest.mark.parametrize("name", FORMAT_1.seen["files"])
async def test_a_file_shows_what_it_did(server, name):
    table = (await FORMAT_1.stand_up(server))["busy"]
    founding.draw_seed()  # The release drew one for the question, and played with the next.
    assert await replay(table, FORMAT_1.seen["files"][name], without_aides if name == "scenario.toml" else str) == {}


async def test_the_whole_rules_as_they_were_downloaded_can_be_sent_back(tables):
    (download,) = (step["files"][".toml"] for step in FORMAT_1.seen["shown"]["busy"] if step["command"] == "game rules")
    assert not (await tables["busy"].gm("game rules", file=("rules.toml", download.encode()))).refused


async def test_the_waiting_posts_are_delivered(server, monkeypatch, tmp_path):
    not_upgraded = FORMAT_1.write_database(tmp_path / "kept.db")
    table = (await FORMAT_1.open_database(server, monkeypatch, not_upgraded))["busy"]
    await table.wait(hours=1)
    for channel, recorded in FORMAT_1.seen["posts"].items():
        posts = table.posts(table.channels[channel])
        assert len(posts) == len(recorded)
        for post, was in zip(posts, recorded, strict=True):
            assert not lines_lost(was["text"], post.text, reworded)
            assert (post.buttons, len(post.files), post.pinged) == (was["buttons"], was["pictures"], was["pinged"])


async def test_old_ticks_and_an_import_are_undone(tables):
    table = tables["old"]
    sent = "SELECT message_id FROM outbox WHERE guild_id = ? ORDER BY id DESC"
    (message_id,) = FORMAT_1.raw_database.execute(sent, [table.guild.id]).fetchone()
    with with_id(table.env, message_id):
        table.env.backend.create_message(table.channel.id, table.bot.user.id, "The last tick's post")

    await table.wait(hours=1)
    await tables["imported"].tick()  # The release took this tick by itself, where the game now waits for its GM.
    for name, steps in FORMAT_1.seen["undone"].items():
        assert await replay(tables[name], steps) == {}
    await table.wait()
    assert "Withdrawn" in table.posts()[0]


async def test_every_waiting_decision_can_be_answered(tables):
    table = tables["busy"]
    for step in FORMAT_1.seen["answers"]:
        reply = await table.take(step)
        assert not reply.refused and step["text"].splitlines()[0] in reply, named(step)
    assert not (await table.game()).decisions


async def test_every_waiting_order_runs_at_the_deadline_and_play_goes_on_for_three_years(tables):
    table = tables["busy"]
    for name, orders in FORMAT_1.seen["orders"].items():
        assert [order.id for order in (await table.people[name].realm()).orders] == orders["waiting"]

    await table.wait(days=4)
    assert await date_of(table) == "1543-05-4"
    for name, orders in FORMAT_1.seen["orders"].items():
        left = {order.id for order in (await table.people[name].realm()).orders}
        assert left & set(orders["waiting"]) <= set(orders["still_waiting"])
        dice = await (await table.people[name]("report")).press("The dice")
        assert dice.text.count("lapse") <= orders["report"].count("lapse")

    for _ in range(3):
        await table.tick("year")
    await table.tick()
    assert await date_of(table) == "1546-05-4"
    assert "The year 1545" in await table.gm("chronicle", year=1545)


async def test_a_game_that_was_locked_and_paused_plays_on_for_three_years(tables):
    table = tables["old"]
    assert "locked" in await table.people["Cat"]("project", name="Foster Growth")
    for _ in range(4):
        await table.tick("year")
    assert await date_of(table) == "1553-02-4"


async def test_every_old_button_menu_and_form_works_or_says_that_it_has_expired(tables):
    for control in FORMAT_1.seen["controls"]:
        reply = await tables[control["server"]].use(control)  # This fails if the bot logs an error.
        came = "form" if reply.result.modal else "refusal" if reply.refused else "card"
        assert came in (control["came"], "card") or "expired" in reply, f"{control['custom_id']}: {reply!r}"
        assert "something went wrong" not in reply
