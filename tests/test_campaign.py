"""A GM and two players, from an empty server to a chronicle, through the real commands."""

import re

from tests.support.reports import every_page, whole_report


def rolled(report, what):
    """The die, the target and the DoS that a report shows for a test."""
    roll, target, dos = re.search(
        rf"{what}: .* rolled (\d+) against (\d+): (?:success, (\d+) DoS|failure)", report.text
    ).groups()
    roll, target, dos = int(roll), int(target), int(dos or 0)
    assert dos == (1 + (target - roll) // 10 if roll <= target else 0)
    return target, dos


def moved(report, reason, label):
    """How far one cause moved one figure."""
    found = re.search(rf"^{reason}: .*?{label} (\d+) → (\d+)", report.text, re.MULTILINE)
    return int(found[2]) - int(found[1]) if found else 0


async def test_a_table_plays_by_hand_and_by_schedule_across_a_restart(server):
    gm, ann, bob = server.gm, server.ann, server.bob
    assert "1541-03-1" in await gm("game setup")
    await ann("realm found", name="Aldmark")
    await bob("realm found", name="Brennor")
    sheet = await ann("realm show")
    for figure in ("Prosperity 40", "Enthusiasm 40", "Size 3", "Wealth 120", "Military 120", "Prestige Points 1"):
        assert figure in sheet

    # Intelligence 40, Commerce +10, Civil Service +20, and −10 for the province of another culture.
    assert "Target 60" in await ann("project", name="Foster Growth")
    # Fellowship 40, Command +10, Civil Service +20, an assistant +10, and −10 for the province of another religion.
    assert "Target 70" in await bob("project", name="rouse populace", officer="Marshal", assistant="Spymaster")
    assert "Wealth 120 → 90" in await bob("build", name="Ministry of Works")

    post = await server.tick()
    assert "Spring 1541" in post
    assert len(post.messages) == 1
    assert all(re.search(rf"{name} rolled \d+ on the d20", post.text) for name in ("Aldmark", "Brennor"))

    report = await every_page(await post.press("My report", by=ann))
    target, dos = rolled(report, "Foster Growth")
    assert (report.private, target) == (True, 60)
    assert moved(report, "Foster Growth", "Prosperity") == (1 + dos // 4 if dos else 0)
    assert "Ministry of Works" not in report

    report = await whole_report(bob)
    target, dos = rolled(report, "Rouse Populace")
    assert moved(report, "Rouse Populace", "Enthusiasm") == (1 + dos // 4 if dos else 0)
    assert (moved(report, "Ministry of Works", "Prosperity"), moved(report, "Ministry of Works", "Enthusiasm")) == (
        -10,
        -5,
    )
    target, dos = rolled(report, "Ministry of Works")
    assert target == 50
    assert f"has {dos + 3} of the 20 DoS" in report  # Corvée adds 3.

    await gm("game schedule", days="daily", time="6pm", timezone="UTC")
    await server.restart()
    await server.wait(hours=5)  # It was noon.
    assert "1541-05-4" in await ann("status")
    await server.wait(hours=1)
    assert "1541-08-4" in await ann("status")
    assert rolled(await whole_report(bob), "Ministry of Works"), "the crew works on without a new order"
    assert "Foster Growth" in await whole_report(ann, date="spring 1541")

    chronicle = await bob("chronicle")
    assert chronicle.text.index("Spring 1541") < chronicle.text.index("Summer 1541")
    assert post.embeds[0].description.partition("\n")[0] in chronicle.markdown
