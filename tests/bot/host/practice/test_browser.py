"""The practice table in Chromium, at the width of a phone. TEST_BROWSER names the browser, and forbids a skip."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.host.practice.running import open_table

BROWSER = os.environ.get("TEST_BROWSER") or shutil.which("chromium")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 60_000  # Milliseconds.


@pytest.mark.skipif(not BROWSER, reason="Chromium is not installed")
async def test_from_the_welcome_to_a_chronicle_each_reply_is_on_the_screen(tmp_path):
    async with open_table(tmp_path) as served, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=QUIET)
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        page.set_default_timeout(PATIENCE)
        faults = []
        page.on("pageerror", lambda error: faults.append(error))

        async def shows(words):
            """The last card that says so begins on the screen, and has not been scrolled to by the test."""
            card = page.locator(".embed-card", has_text=words).last
            await card.wait_for()
            await page.wait_for_function("() => simcordPreview.ready")
            await expect(card.locator(".embed-main-text > *").first).to_be_in_viewport(ratio=1)

        async def press(label):
            await page.get_by_role("button", name=label).last.click()

        await page.goto(served.url)
        await shows("Welcome to the practice table")
        await press("My realm")
        await shows("Prosperity")
        await press("Treasury")  # The reply takes the place of the card whose foot was just scrolled to.
        await shows("Treasury")
        await page.locator("#channel-composer-input").fill("/project")
        await page.get_by_role("option", name="/project").click()
        await page.get_by_role("option", name="Foster Growth").click()
        await page.locator("#send-message").click()
        await shows("Ordered: Foster Growth")
        await press("Next season")
        await shows("Spring 1541 ·")

        ann, channel = served.table.last_spot()
        await ann.slash(channel, "scene", title="The Feast")  # No press on the page causes this.
        await page.locator(".mention", has_text="#The Feast").click()
        await shows("The Feast")
        await expect(page.get_by_placeholder("The Feast")).to_be_in_viewport()
        await page.get_by_label("Viewing as").select_option(label="Cat · no realm")
        await page.get_by_role("button", name="Help").wait_for()
        await press("Next season")
        await shows("Summer 1541 ·")

        other = await browser.new_page()
        await other.goto(served.url)
        await other.wait_for_function("() => simcordPreview.ready && simcordPreview.lastAction")
        await other.get_by_label("Viewing as").select_option(label="GM")
        await other.wait_for_function(f"() => simcordPreview.viewerId === '{served.table.server.people['GM'].id}'")
        await page.reload()
        await shows("Summer 1541 ·")
        await expect(page.get_by_label("Viewing as").locator(":checked")).to_have_text("Cat · no realm")

        assert await page.evaluate("() => document.querySelector('#channel-timeline').scrollWidth") <= 360
        assert not faults and not served.env.errors
        await browser.close()
