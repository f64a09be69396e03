"""The user sees the warning, and extracts the data source under a chosen name, the view and the navigation."""

from playwright.sync_api import expect


def play(editor):
    editor.start()
    editor.open_controller()
    editor.see_warning()

    editor.pick("Quick Fix", "Extract data source")
    editor.name("TrailListDataSource", "TrailStore")
    expect(editor.page.locator(".quick-input-message")).to_contain_text("`TrailStore` is taken")
    editor.name("TrailStore", "TrailRows")
    editor.wait_until_saved("TrailRows")

    for title, name in (("Extract view to", "TrailListView"), ("Extract navigation", "TrailListCoordinator")):
        editor.open_controller()
        editor.pick("Refactor", title)
        editor.name(name)
        editor.wait_until_saved(name)
