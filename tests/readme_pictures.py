"""`make pictures`: the README's boards, and a panel in the demo."""

import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from bot import simulate
from engines import GAMES
from tests.e2e.test_demo import CHROMIUM, demo, messages, press

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
PLAYERS, SEED, AT = 2, 1, 0.75


def boards():
    for game in GAMES.values():
        pictures = simulate.pictures(game, simulate.position(game, PLAYERS, SEED, AT), PLAYERS)
        (FOLDER / f"{game.id}.png").write_bytes(pictures["public.png"])


def panel():
    with (
        tempfile.TemporaryDirectory() as folder,
        demo(Path(folder), "demo", "--no-browser") as url,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 430, "height": 1400}, device_scale_factor=1.5)
        page.goto(url)
        messages(page, "Welcome").locator(".preview-select button").first.click()
        page.get_by_role("option").filter(has_text="Gizmos").click()
        press(messages(page, "You will play"), "Begin")
        shown = page.locator(".channel-message").last
        expect(shown).to_contain_text("choose one action")
        expect(shown.locator("img").last).to_have_js_property("naturalWidth", 1200)
        expect(shown.get_by_role("button", name="Rules")).to_be_enabled()
        page.mouse.move(0, 0)
        shown.screenshot(path=FOLDER / "panel.png")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    boards()
    panel()
