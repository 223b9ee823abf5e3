from engine.court.projects import Projects
from engine.handlers import ORDERS
from tests.cogs.game.test_homebrew import send
from tests.support.reports import whole_report
from tests.support.service import date_of

SECRETS = ("Foster", "foster", "Aldmark", "Slow growth")


async def test_a_failed_tick_tells_the_gm_which_order_and_row_and_the_table_nothing(table, monkeypatch):
    await (await send(table, b'[projects.foster-growth]\nname = "Slow growth"\n[new_realm]\ncoin = 7')).press("Apply")
    assert "Ordered" in await table.ann("project", name="Slow growth")
    kind = ORDERS.kinds[(await table.ann.realm()).orders[0].kind]
    assert isinstance(kind, Projects)
    monkeypatch.setattr(type(kind), "resolve", lambda *_: 1 // 0)
    await table.gm("game schedule", days="daily")
    with table.expecting_errors() as errors:
        by_hand = await (await table.gm("tick")).press("Advance")
        await table.wait(hours=6)
    post = table.posts()[-1]
    assert len(errors) == 2 and "delayed" in post and "cannot move" in by_hand
    assert not any(secret in reply for secret in SECRETS for reply in (post, by_hand))
    assert "Only a GM" in await post.press("Find the cause", by=table.bob)

    cause = await post.press("Find the cause")
    assert cause.private and "given by Aldmark" in cause and 'reset = ["projects.foster-growth"]' in cause
    assert "why a tick fails" in await table.bob("log")
    await cause.press("Cancel that order")
    assert "no longer fails" in await by_hand.press("Find the cause")
    await table.wait(minutes=5)
    assert await date_of(table) == "1541-05-4" and "The GM cancelled it" in await whole_report(table.ann)
