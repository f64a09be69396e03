"""The user starts from a section, sees why one member cannot move, and extracts two others instead."""

from playwright.sync_api import expect


def play(editor):
    editor.start()
    editor.open_controller()
    editor.see_warning()
    editor.open("Trails/TrailListViewController.swift", "204:18")
    editor.pick("Refactor", "Extract the section")
    picker = editor.page.locator(".quick-input-widget")
    expect(picker).to_contain_text("Extract the section")

    def toggle(name, title):
        picker.locator("input[type=text]").fill(name)
        picker.locator(".monaco-list-row", has_text=name).first.click()
        expect(picker.locator(".quick-input-title")).to_contain_text(title)

    toggle("viewDidLoad()", "cannot move")
    expect(picker).to_contain_text("cannot move: it is an override")
    toggle("viewDidLoad()", "Extract the section")
    toggle("showBanner(_:)", "4 members")
    toggle("bannerLabel", "5 members")
    for name, left in (("distanceText", 4), ("walkingTime", 3), ("color(for:)", 2)):
        toggle(name, f"{left} members")
    picker.get_by_role("button", name="OK").click()
    editor.name("TrailListBannerPresenter", "TrailBanner")
    editor.wait_for_files_of("refactorings/extract-class.diff")
