"""Plays one script in the current folder, in code-server with the packed extension: run.py SCRIPT.py RECORDING"""

import runpy
import sys
from pathlib import Path

from editor import Editor

script, recording = Path(sys.argv[1]), Path(sys.argv[2])
with Editor(app=Path.cwd(), scratch=recording.parent) as editor:
    if script.parent.name == "sessions":
        editor.machine_settings["carve.recordTo"] = str(recording)
    runpy.run_path(str(script))["play"](editor)
    if script.parent.name == "sessions":
        # A change of the setting stops the server in good order, which ends the recording.
        del editor.machine_settings["carve.recordTo"]
        editor.write_settings()
        editor.wait_for("carve to exit", lambda: '"method": "exit"' in recording.read_text())
