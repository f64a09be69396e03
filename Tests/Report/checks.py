"""Writes a report on the sample app and some odd controllers, and uses it in Chromium: checks.py SAMPLE_APP"""

import re
import shutil
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

MARKUP = "<img src=x onerror=alert(1)>"
ODD_PATH = f"<!--<script></script>{MARKUP}&amp;'\".swift"
BY_SIZE = [
    "WideViewController",
    "TrailListViewController",
    "RegionViewController",
    "TrailDetailViewController",
    "Odd",
    "Empty",
]


def wide_controller():
    """400 members: 20 topics of one property and 19 methods."""
    lines = ["import UIKit", "class WideViewController: UIViewController {"]
    for topic in range(20):
        lines.append(f"var topic{topic} = 0")
        lines += [f"@objc func topic{topic}Job{job}() {{ topic{topic} += 1 }}" for job in range(19)]
    return "\n".join([*lines, "}"])


def write_report(app):
    shutil.copytree(sys.argv[1], app)
    (app / "Wide.swift").write_text(wide_controller())
    (app / "Empty.swift").write_text("class Empty: UIViewController {}")
    (app / ODD_PATH).parent.mkdir()
    (app / ODD_PATH).write_text(f"class Odd: UIViewController {{\nfunc `{MARKUP}`() {{}}\n}}")
    subprocess.run(["carve", "report"], cwd=app, check=True)
    return app / "carve-report.html"


def names(page):
    return page.locator("summary b")


def opened(page, name):
    entry = page.locator("details", has=page.get_by_text(name, exact=True))
    entry.locator("summary").click()
    expect(entry.locator(".inside")).to_be_visible()
    return entry


def ranks_with_bars(page):
    expect(names(page)).to_have_text(BY_SIZE)
    sizes = [int(text.split()[0]) for text in page.locator(".size").all_inner_texts()]
    for bar, size in zip(page.locator(".bar").all(), sizes, strict=True):
        width = sum(block.bounding_box()["width"] for block in bar.locator("span").all())
        assert abs(width - bar.bounding_box()["width"] * size / sizes[0]) < 1
    expect(page.locator(".bar").nth(1)).to_have_accessible_name(re.compile(r"data source \d+, delegates \d+"))


def sorts_and_filters(page):
    page.get_by_label("Sort by").select_option("name")
    expect(names(page)).to_have_text(sorted(BY_SIZE))
    page.get_by_label("Sort by").select_option("data source lines")
    expect(names(page).first).to_have_text("TrailListViewController")
    page.get_by_label("Only massive").check()
    expect(names(page)).to_have_count(2)
    page.get_by_label("Filter").fill("TOPIC7job wide")
    expect(names(page)).to_have_text(["WideViewController"])
    page.get_by_label("Filter").fill("(.*")
    expect(page.get_by_role("status")).to_have_text("0 of 6 controllers")


def works_by_keyboard(page):
    def tab_to(target):
        for _ in range(60):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"the tab key does not reach {target}")

    tab_to(page.get_by_label("Filter"))
    page.keyboard.type("TrailListViewController")
    tab_to(page.locator("summary").first)
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("button", name="Copy").first)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    command = "carve apply slim-controller Trails/TrailListViewController.swift:TrailListViewController"
    assert page.evaluate("navigator.clipboard.readText()") == command

    groups = page.get_by_role("listbox", name="Groups").get_by_role("option")
    tab_to(groups.first)
    page.keyboard.press("ArrowDown")
    expect(groups.nth(1)).to_be_focused()
    expect(page.locator("figcaption").last).to_have_text(groups.nth(1).get_attribute("aria-label"))
    tab_to(page.get_by_role("listbox", name="Members of the group").get_by_role("option").first)

    tab_to(page.get_by_role("button", name="Lines"))
    for is_descending in (True, False):
        lines = [int(text) for text in page.locator("td.number").all_inner_texts()]
        assert len(set(lines)) > 1 and lines == sorted(lines, reverse=is_descending)
        page.keyboard.press("Space")


def draws_400_members_readably(page):
    entry = opened(page, "WideViewController")
    expect(entry.locator("tbody tr")).to_have_count(400)
    groups = entry.get_by_role("listbox", name="Groups").get_by_role("option")
    expect(groups).to_have_count(20)
    groups.nth(3).click()
    members = entry.get_by_role("listbox", name="Members of the group").locator("text.name")
    expect(members).to_have_text([re.compile(r"^topic3(Job|$)")] * 20)
    boxes = [label.bounding_box() for label in members.all()]
    assert all(above["height"] >= 10 and above["y"] + above["height"] <= below["y"] for above, below in pairwise(boxes))


def keeps_source_text_as_text(page):
    entry = opened(page, "Odd")
    expect(entry.locator("summary")).to_contain_text(ODD_PATH)
    expect(entry.locator("td").first).to_contain_text(MARKUP)
    expect(page.locator("h1")).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    expect(opened(page, "Empty")).to_contain_text("No step")


def shows_the_plan(page):
    entry = opened(page, "TrailListViewController")
    gains = [int(re.search(r"\d+", text)[0]) for text in entry.locator(".steps b.number:not(:empty)").all_inner_texts()]
    assert len(gains) > 2 and gains[0] == sum(gains[1:])
    picture = entry.locator(".plan")
    before, after = (int(text.split()[0]) for text in picture.locator(".controller .note").all_text_contents())
    assert before - after == gains[0]
    expect(picture.locator(".type")).to_contain_text(["TrailListDataSource"])
    scrolls = "element => /auto|scroll/.test(getComputedStyle(element).overflowY)"
    assert not entry.locator("*").evaluate_all(f"elements => elements.some({scrolls})")


def has_light_and_dark(page):
    light, dark = "rgb(255, 255, 255)", "rgb(21, 23, 27)"
    for system, choice, colour in (
        ("light", "system", light),
        ("dark", "system", dark),
        ("dark", "light", light),
        ("light", "dark", dark),
    ):
        page.emulate_media(color_scheme=system)
        page.get_by_label("Theme").select_option(choice)
        expect(page.locator("body")).to_have_css("background-color", colour)


def fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    opened(page, "TrailListViewController")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def play(check, browser, report):
    """Whatever the check does, the page asks for no other file and has no error."""
    page = browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"])
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(report.as_uri())
    check(page)
    assert len(requests) == 1 and not errors, (requests, errors)
    page.close()
    print(f"passed report-{check.__name__.replace('_', '-')}")


with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
    report = write_report(Path(scratch) / MARKUP)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for check in (
        ranks_with_bars,
        sorts_and_filters,
        works_by_keyboard,
        draws_400_members_readably,
        keeps_source_text_as_text,
        shows_the_plan,
        has_light_and_dark,
        fits_a_phone,
    ):
        play(check, browser, report)
