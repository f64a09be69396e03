"""What is not recommended lies behind one entry, and is applied from there."""


def play(editor):
    editor.settings["carve.askForName"] = False
    editor.start()
    editor.open_controller()
    editor.pick_among_more("Extract the bar buttons")
    editor.wait_for_files_of("refactorings/extract-navigation-spec.diff", saving=True)
