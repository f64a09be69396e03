"""The user sees the warning, and extracts the view under a chosen name, the data source and the navigation."""

from playwright.sync_api import expect


def play(editor):
    editor.start()
    editor.open_controller()
    editor.see_warning()

    editor.pick("Quick Fix", "Extract view to")
    editor.name("TrailListView", "TrailStore")
    expect(editor.page.locator(".quick-input-message")).to_contain_text("`TrailStore` is taken")
    editor.name("TrailStore", "TrailBoard")
    editor.wait_until_saved("TrailBoard")

    for title, name in (("Extract data source", "TrailListDataSource"), ("Extract navigation", "TrailListCoordinator")):
        editor.open_controller()
        editor.pick("Refactor", title)
        editor.name(name)
        editor.wait_until_saved(name)
