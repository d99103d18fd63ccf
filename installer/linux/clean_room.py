"""Tries the downloads in a new Debian with no Python: `python3 -m installer.linux.clean_room`.

Needs root, debootstrap, Xvfb and ImageMagick. Leaves window.png and cards.pdf in `build/`.
"""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installer.project import BUILD, DIST
from installer.trial import Trial, expect

_PLAYER = 1000
_PLAIN = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, _display() as display:
        root = Path(folder, "debian")
        _quietly(["debootstrap", "--variant=minbase", "bookworm", str(root)])
        shutil.copytree(DIST, root / "dist")
        package, archive = (
            f"/dist/{next(DIST.glob(pattern)).name}" for pattern in ("*.deb", "*.tar.xz")
        )
        as_root = _inside(root)
        _quietly([*as_root, "apt-get", "install", "--yes", "--no-install-recommends", package])
        expect(not list(root.glob("usr/bin/python*")), "the system has no Python")
        _check_libraries(root)
        _try(root, "/usr/bin/listbuilder", display)
        _quietly([*as_root, "apt-get", "remove", "--yes", "listbuilder"])
        expect(not (root / "usr/lib/listbuilder").exists(), "the package is removed whole")
        _quietly(["tar", "--extract", "--file", f"{root}{archive}", "--directory", f"{root}/opt"])
        _try(root, "/opt/Listbuilder/listbuilder", display)


def _check_libraries(root: Path) -> None:
    """Also those for Wayland and printers, which no trial loads. GTK's theme is optional."""
    app = "/usr/lib/listbuilder/_internal"
    found = (file for file in Path(f"{root}{app}").rglob("*.so*") if "gtk" not in file.name)
    command = ["env", f"LD_LIBRARY_PATH={app}", "ldd", *(f"/{f.relative_to(root)}" for f in found)]
    lines = subprocess.check_output(_inside(root, *command), text=True).splitlines()
    missing = sorted({line.split()[0] for line in lines if "not found" in line})
    expect(not missing, f"the package depends on {missing}")


def _try(root: Path, program: str, display: str) -> None:
    print(program, flush=True)
    folder = Path(tempfile.mkdtemp(dir=root / "home"))
    os.chown(folder, _PLAYER, _PLAYER)
    home = f"/home/{folder.name}"
    command = _inside(root, f"--setuid={_PLAYER}", f"--setgid={_PLAYER}", f"--wd={home}", program)
    trial = Trial(command, command, folder, _PLAIN | {"HOME": home, "DISPLAY": display})
    trial.run()

    def photograph() -> None:
        time.sleep(3)
        _quietly(["import", "-display", display, "-window", "root", str(BUILD / "window.png")])

    trial.launch(photograph)
    shutil.copyfile(folder / "cards.pdf", BUILD / "cards.pdf")


def _inside(root: Path, *words: str) -> list[str]:
    """The mount is the command's own, so nothing is left mounted in a folder that gets deleted."""
    return ["unshare", f"--root={root}", "--mount-proc", *words]


def _quietly(command: list[str]) -> None:
    unattended = os.environ | _PLAIN | {"DEBIAN_FRONTEND": "noninteractive"}
    done = subprocess.run(command, capture_output=True, text=True, env=unattended, check=False)
    expect(done.returncode == 0, f"{' '.join(command)}\n{done.stdout}{done.stderr}")


@contextmanager
def _display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
