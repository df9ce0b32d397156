import io
import sys
from types import SimpleNamespace

import pytest

from sundown.cli.app import main


@pytest.fixture
def sundown_command(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder, with `typed` as its input."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["sundown", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stopped.value.code, out=out, err=err)

    return run
