"""The demo, played in a real browser at a phone's width."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH")
expect.set_options(timeout=30_000)


@contextmanager
def demo(folder, *command):
    settings = {"LONGTABLE_DB": str(folder / "games.db"), "DISCORD_TOKEN": "", "BROWSER": "true"}
    log = folder / "errors.txt"
    with log.open("w") as errors:
        process = subprocess.Popen(
            [sys.executable, "-m", "bot", *command],
            cwd=folder,
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        )
    with process:
        try:
            yield next(found[1] for line in process.stdout if (found := re.search(r"demo is at (\S+)", line)))
        finally:
            process.terminate()
    assert (process.returncode, log.read_text()) == (0, "")


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        yield browser.new_page(viewport={"width": 390, "height": 844})
        browser.close()


def messages(page, text):
    return page.locator(".channel-message", has_text=text)


def press(message, label):
    message.locator("button.component-button", has_text=label).first.click()


def play_a_step(page, panel):
    """Build if possible; otherwise the first other choice, which keeps a game moving."""
    words = panel.locator(".markdown-paragraph")
    said = words.all_inner_texts()
    before = " ".join(said)
    buttons = panel.locator("button.component-button").filter(has_not_text=re.compile("^Log$"))
    builds, files = (
        panel.locator(".preview-select", has_text=verb) for verb in ("Build a card", "File a card")
    )
    if (build := buttons.filter(has_text=re.compile(r"Build \d"))).count():
        build.first.click()
    elif builds.count() or (files.count() and "from the row" in before):
        (builds if builds.count() else files).locator("button").first.click()
        page.get_by_role("option").filter(has_text=" · ").first.click()
    else:
        decks = buttons.filter(has_text=re.compile("^Level")) if "from the row" in before else buttons
        decks.first.click()
    expect(words).not_to_have_text(said, use_inner_text=True)


def test_a_newcomer_is_playing_in_three_clicks_and_finishes_the_game(tmp_path, page):
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        press(messages(page, "Welcome"), "Gizmos")
        press(messages(page, "2–4 players"), "Start")
        last = page.locator(".channel-message").last
        expect(last).to_contain_text("it is your turn")
        press(last, "Play")
        for _ in range(60):  # from then on the panel comes back by itself
            expect(last).to_contain_text(re.compile("choose one action|Rematch"))
            if "Rematch" in last.inner_text():
                break
            panel = page.locator(
                f'.channel-message[data-message-id="{last.get_attribute("data-message-id")}"]'
            )
            while not re.search("Waiting for|game is over", panel.inner_text()):
                play_a_step(page, panel)
        expect(last).to_contain_text("wins Gizmos")
        expect(last.locator("img.gallery-image").last).to_have_js_property("naturalWidth", 1200)


def test_hot_seat_keeps_panels_private_and_a_game_outlives_the_demo(tmp_path, page):
    with demo(tmp_path, "run", "--or-demo") as url:
        page.goto(url)
        press(messages(page, "Welcome"), "Gizmos")
        press(messages(page, "2–4 players"), "Remove computer")
        expect(messages(page, "3 free seats")).to_be_visible()
        page.get_by_label("Viewing as").select_option(label="Player B")
        press(messages(page, "2–4 players"), "Join")
        press(messages(page, "2 free seats"), "Start")
        expect(messages(page, "it is your turn")).to_be_visible()
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        notice = messages(page, "it is your turn")
        page.get_by_label("Viewing as").select_option(label=re.search("Player [AB]", notice.inner_text())[0])
        press(notice, "Play")
        press(messages(page, "choose one action"), "Level II*")
        expect(messages(page, "build one card")).to_have_count(1)
        # The notice above becomes the board, and must not push the panel off the screen.
        board = messages(page, "Waiting for Player").first
        expect(board).to_contain_text("researched 3 cards")
        expect(board.locator("img.gallery-image").first).to_have_js_property("naturalWidth", 1200)
        page.wait_for_timeout(1600)
        expect(page.locator(".channel-message").last).to_contain_text("build one card")
        expect(messages(page, "build one card").get_by_role("button", name="Take none")).to_be_in_viewport()
        page.get_by_label("Viewing as").select_option(label="Spectator")
        expect(messages(page, "build one card")).to_have_count(0)
        expect(messages(page, "researched 3 cards")).to_have_count(1)


@pytest.mark.parametrize(("screen", "width"), [(390, 277), (1400, 600)])
def test_pictures_are_as_small_as_discord_shows_them(tmp_path, page, screen, width):
    page.set_viewport_size({"width": screen, "height": 844})
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        press(messages(page, "Welcome"), "Cooper Island")
        press(messages(page, "2–4 players"), "Start")
        press(messages(page, "it is your turn"), "Board")
        for message in messages(page, "seating order"), messages(page, "Tap the picture"):
            picture = message.locator("img.gallery-image").first
            expect(picture).to_have_js_property("naturalWidth", 1200)
            tall, box = picture.evaluate("image => image.naturalHeight"), picture.bounding_box()
            assert (box["width"], box["height"]) == pytest.approx(
                (width, min(350, tall * width / 1200)), abs=1.5
            )
            expect(picture).to_have_css("object-fit", "contain")
        page.wait_for_timeout(1600)
        messages(page, "Tap the picture").locator(".preview-select button").first.click()
        page.get_by_role("option", name="Cargo ships").click()
        expect(messages(page, "Tap the picture")).to_have_count(0)


def test_a_game_in_a_thread_can_be_played_and_outlives_the_demo(tmp_path, page):
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        press(messages(page, "Welcome"), "Gizmos")
        expect(messages(page, "2–4 players")).to_be_visible()
        page.get_by_label("Viewing as").select_option(label="Player B")
        messages(page, "Welcome").locator(".preview-select button").first.click()
        page.get_by_role("option").filter(has_text="Galaxy").click()
        press(messages(page, "You will play"), "Begin")
        thread = "Player B learns Roll for the Galaxy"
        expect(page.locator("#channel-picker option", has_text=thread)).to_be_attached()
        page.locator(".mention", has_text=thread).last.click()
        expect(messages(page, "has started")).to_be_visible()
        expect(page.get_by_label("Viewing as").locator("option:checked")).to_have_text("Player B")
        page.get_by_label("Channel", exact=True).select_option(label="DM to Player B")
        expect(page.locator(".mention", has_text=thread).last).to_be_visible()
        expect(page.locator("#stopped")).to_be_hidden()
    expect(page.get_by_text("The demo has stopped")).to_be_visible()
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        page.get_by_label("Viewing as").select_option(label="Player B")
        page.get_by_label("Channel", exact=True).select_option(label="Roll for the Galaxy · Player B")
        expect(page.get_by_label("Viewing as").locator("option:checked")).to_have_text("Player B")
        press(messages(page, "Waiting for Player B"), "Play")
        expect(messages(page, "Only you can see this")).to_contain_text("Set-up")
        expect(messages(page, "parked")).to_have_count(0)
        page.get_by_label("Channel", exact=True).select_option(label="#table-2")
        expect(page.locator(".channel-message")).to_have_count(0)


def command(page, name, /, **options):
    page.wait_for_timeout(1600)  # a change of viewer redraws the box
    page.locator("#channel-composer-input").fill(f"/{name}")
    page.get_by_role("option").filter(has_text=f"/{name}").first.click()
    for option, value in options.items():
        field = page.locator(f'.command-option-input[data-option="{option}"]')
        field.fill(value)
        if option == "game":
            expect(page.get_by_role("option").filter(has_text=value)).to_be_visible()
            field.press("Enter")
    page.get_by_role("button", name="Send").click()


def test_a_league_can_be_run_and_outlives_the_demo(tmp_path, page):
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        page.get_by_label("Viewing as").select_option(label="Organiser")
        command(page, "league new", game="Gizmos", name="Cup")
        press(messages(page, "Set up Cup"), "Open for joining")
        for name in "Player A", "Player B", "Player C":
            page.get_by_label("Viewing as").select_option(label=name)
            expect(messages(page, "Only you can see this")).to_have_count(0)
            press(messages(page, "Points by place"), "Join")
            expect(messages(page, "You are in Cup")).to_be_visible()
        page.get_by_label("Viewing as").select_option(label="Organiser")
        expect(messages(page, "You are in Cup")).to_have_count(0)
        command(page, "league start")
        expect(page.locator("#channel-picker option", has_text="Cup · Round 1, table 1")).to_be_attached()
    with demo(tmp_path, "demo", "--no-browser") as url:
        page.goto(url)
        expect(messages(page, "Round 1 of 3").locator("img.gallery-image")).to_have_count(2)


def test_the_list_of_channels_takes_the_pages_key(tmp_path):
    with demo(tmp_path, "demo", "--no-browser") as url, pytest.raises(HTTPError, match="403"):
        urlopen(urljoin(url, "channels.json"))
