"""Check an installed `dojo` command from outside: it answers, draws, and opens a window that takes keys.

`smoke.py COMMAND`, or `smoke.py --wine FOLDER` for the two programs of Windows' stand-alone folder.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PATIENCE = 90


def check_commands(dojo: list[str], folder: Path) -> None:
    def run(*words: object) -> str:
        done = subprocess.run([*dojo, *map(str, words)], input="", capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert json.loads(run("odds", "Li Shan", "Bo Tan", "--json"))["a"]["win"] == "27/44"
    assert "61.4%" in run("odds", "Li Shan", "Bo Tan")
    assert "李山" in run("odds", "李山: 4/2/1/5/4/3/1", "Bo Tan")
    assert len(json.loads(run("solve", "--json"))["mix"]) > 10
    assert json.loads(run("wuxia", "score", "3,3,6,8,0", "--json")) == {"score": 23}
    (folder / "club.txt").write_text("Ann: 4/2/1/5/4/3/1")
    run("roster", folder / "club.txt", "--export", folder / "club.xlsx")
    assert json.loads(run("roster", folder / "club.xlsx", "--json")) == [{"name": "Ann", "monk": "4/2/1/5/4/3/1"}]
    run("fight", "Li Shan", "Bo Tan", "--dice", "5,4,2", "--save", folder / "bout.json")
    run("replay", folder / "bout.json", "--gif", folder / "bout.gif")
    assert (folder / "bout.gif").read_bytes().startswith(b"GIF89a")
    (folder / "monks.txt").write_text("Ann: 4/2/1/5/4/3/1")
    run("roster", folder / "monks.txt", "--export", folder / "monks.xlsx")
    assert json.loads(run("roster", folder / "monks.xlsx", "--json")) == [{"name": "Ann", "monk": "4/2/1/5/4/3/1"}]


def check_window(dojo: list[str], folder: Path) -> int:
    """The game's exit status when it is told to stop."""
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        environment = {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "DOJO_HOME": str(folder)}
        with subprocess.Popen(dojo, env={**environment, "SDL_AUDIODRIVER": "dummy"}) as game:
            try:
                deadline = time.monotonic() + PATIENCE
                search = ["xdotool", "search", "--onlyvisible", "--pid", str(game.pid)]
                press = [*search, "windowfocus", "key", "m"]
                while not (folder / "settings.json").exists():  # Muting is saved.
                    assert game.poll() is None and time.monotonic() < deadline, "the window did not answer"
                    subprocess.run(press, env=environment, capture_output=True)
                    time.sleep(0.3)
                window = subprocess.check_output(search, env=environment).split()[-1]
                place = subprocess.check_output(["xdotool", "getwindowgeometry", window], env=environment, text=True)
                assert "1195x672" in place, f"the window does not fit the desktop: {place}"
            finally:
                game.terminate()
                game.wait(PATIENCE)
                server.terminate()
    return game.returncode


def has_console(program: Path) -> bool:
    headers = subprocess.run(["objdump", "--private-headers", program], check=True, capture_output=True).stdout
    return b"(Windows CUI)" in headers


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1] == "--wine":
            command, game = (Path(sys.argv[2], name) for name in ("dojo.exe", "Dojo Fights.exe"))
            assert has_console(command) and not has_console(game)
            check_commands(["wine", str(command)], Path(scratch))
            check_window(["wine", str(game)], Path(scratch))
        else:
            check_commands(sys.argv[1:], Path(scratch))
            assert check_window(sys.argv[1:], Path(scratch)) == 0
    print(f"{sys.argv[-1]} works")
