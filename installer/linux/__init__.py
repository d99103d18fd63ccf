"""The Debian package and the portable archive. Both are built on Debian."""

import platform
import shutil
import subprocess
from pathlib import Path

from installer.contents import is_carried
from installer.project import AUTHORS, DIST, FROZEN, ICON, NOTICES, SUMMARY, VERSION, download_name
from installer.start import QT_LIBRARIES

_HERE = Path(__file__).parent
_DESKTOP_FILES = {
    "applications/listbuilder.desktop": _HERE / "listbuilder.desktop",
    "icons/hicolor/scalable/apps/listbuilder.svg": ICON,
    "mime/packages/listbuilder.xml": _HERE / "listbuilder.xml",
}


def package(stage: Path) -> None:
    _debian_package(stage / "debian")
    _portable_archive(stage / "Listbuilder")


def _debian_package(root: Path) -> None:
    shutil.copytree(FROZEN, root / "usr/lib/listbuilder", symlinks=True)
    _copy(_DESKTOP_FILES | {"doc/listbuilder/copyright": NOTICES}, root / "usr/share")
    (root / "usr/bin").mkdir()
    (root / "usr/bin/listbuilder").symlink_to("../lib/listbuilder/listbuilder")
    libraries = [package for name, package in QT_LIBRARIES.items() if not is_carried(Path(name))]
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    fields = {
        "Package": "listbuilder",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": AUTHORS,
        "Installed-Size": sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
        "Depends": ", ".join([f"libc6 (>= {platform.libc_ver()[1]})", "libstdc++6", *libraries]),
        "Recommends": "ca-certificates, xdg-utils",
        "Section": "games",
        "Priority": "optional",
        "Description": f"list builder for tabletop wargames\n {SUMMARY}",
    }
    (root / "DEBIAN").mkdir()
    control = "".join(f"{name}: {value}\n" for name, value in fields.items())
    (root / "DEBIAN/control").write_text(control, "utf-8")
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, DIST], check=True)


def _portable_archive(folder: Path) -> None:
    shutil.copytree(FROZEN, folder, symlinks=True)
    _copy(_DESKTOP_FILES, folder / "share")
    shutil.copy(NOTICES, folder)
    shutil.copy(_HERE / "add-to-menu.sh", folder)
    archive = str(DIST / download_name("linux", ""))
    shutil.make_archive(archive, "xztar", folder.parent, folder.name, owner="root", group="root")


def _copy(files: dict[str, Path], folder: Path) -> None:
    for place, file in files.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place)
