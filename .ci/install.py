"""Install zsim as a user would, from a wheel and from a git URL, and use it from another folder.

It needs a package index, so it is no part of the test command.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INSTALLED_AS = {"zsim": "zsim", "strategies": "zsim/strategies", "missions": "zsim/missions"}
GAMES = 50
FILES_OF_ZSIM = "import importlib.metadata as m; print(*m.files('zsim'), sep='\\n')"


def call(*command: object, cwd: Path) -> str:
    # The tests have compiled the checked kernel, and an install finds it by its source.
    environment = os.environ | {"ZSIM_CHECKED": "1", "PYTHONPATH": ""}
    words = list(map(str, command))
    return subprocess.check_output(words, cwd=cwd, env=environment, encoding="utf-8")


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The install is wrong: {fault}")


def copy_checkout(copy: Path) -> list[str]:
    """As a new repository, with uncommitted work and without what earlier builds left behind."""
    listed = call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    files = [name for name in listed.split("\0") if (ROOT / name).is_file()]
    for name in files:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    anybody = "-c", "user.name=CI", "-c", "user.email=ci@example.invalid"
    for words in ("init", "--quiet"), ("add", "."), (*anybody, "commit", "--message", "Copy"):
        call("git", *words, cwd=copy)
    return files


def require_the_package_alone(installed: Iterable[str], sources: Iterable[str]) -> None:
    """Every file of the three source folders, and nothing else but the package's metadata."""
    places = (name.partition("/") for name in sources)
    wanted = {f"{INSTALLED_AS[top]}/{rest}" for top, _, rest in places if top in INSTALLED_AS}
    found = {name for name in installed if not name.partition("/")[0].endswith(".dist-info")}
    require(
        found == wanted, f"it lacks {sorted(wanted - found)}, and adds {sorted(found - wanted)}"
    )


def use(zsim: Path, desk: Path) -> None:
    desk.mkdir()
    call(zsim, "new", "Mine", cwd=desk)
    options = "--policy", "veteran,cautious", "--games", GAMES, "--out", "run", "--json"
    cells = json.loads(call(zsim, "run", "mine.toml", "rescue-operation", *options, cwd=desk))
    require([cell["games"] for cell in cells["cells"]] == [GAMES] * 4, "the run lacks games")
    call(zsim, "report", "run", cwd=desk)
    call(zsim, "replay", "run", "--game", 0, "--out", "game.html", cwd=desk)
    for page in "run/report.html", "game.html":
        require(b"Mine" in (desk / page).read_bytes(), f"{page} does not name the mission")


def new_environment(folder: Path) -> Path:
    """The folder of its programs."""
    call(sys.executable, "-m", "venv", folder, cwd=ROOT)
    return folder / "bin"


def install(tools: Path, *what: object) -> None:
    call(tools / "pip", "install", "-qq", "--no-compile", *what, cwd=tools)


def main(scratch: Path) -> None:
    checkout = scratch / "checkout"
    sources = copy_checkout(checkout)
    builder, tools = new_environment(scratch / "builder"), new_environment(scratch / "user")
    install(builder, "build")
    call(builder / "pyproject-build", "--outdir", scratch, cwd=checkout)  # by way of an sdist
    (wheel,) = scratch.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        require_the_package_alone(archive.namelist(), sources)

    install(tools, wheel)
    use(tools / "zsim", scratch / "desk")
    print("The wheel holds zsim alone, and plays and reports in a new environment.")

    install(tools, "--force-reinstall", "--no-deps", f"git+{checkout.as_uri()}")
    files = call(tools / "python", "-c", FILES_OF_ZSIM, cwd=scratch).splitlines()
    require_the_package_alone((name for name in files if not name.endswith("/bin/zsim")), sources)
    call(tools / "zsim", "check", "rescue-operation", cwd=scratch)
    print("A git URL installs the same files.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="zsim-install-") as folder:
        main(Path(folder))
