"""The frozen app, for every system. `python3 -m installer.build` hands this to PyInstaller."""

import sys
from pathlib import Path, PurePath

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from installer import contents, macos, windows
from installer.notices import notices
from installer.project import BUILD, FROZEN, NOTICES, VERSION
from installer.start import ROOT

FONTS = "fontpkg_barlow_semi_condensed"

found = Analysis(
    [str(ROOT / "installer" / "frozen.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.modules(), FONTS],
    datas=[*contents.data_files(), *collect_data_files(FONTS), *copy_metadata("listbuilder")],
    excludes=contents.UNUSED_MODULES,
)
files = [file for file in found.binaries + found.datas if contents.is_used(PurePath(file[0]))]

from_system = []
if sys.platform == "linux":
    from_system = [
        Path(source)
        for _, source, kind in files
        if kind == "BINARY" and not Path(source).is_relative_to(sys.prefix)
    ]
    left_out = [library for library in from_system if not contents.is_carried(library)]
    files = [file for file in files if Path(file[1]) not in left_out]
    from_system = [library for library in from_system if library not in left_out]
NOTICES.write_text(notices(from_system), "utf-8")

archive = PYZ(found.pure)


def program(name, **options):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program has a console or has none, and names cannot differ by case alone.
    looks = {"icon": str(BUILD / "icon.ico"), "version": windows.version_resource()}
    programs = [program("listbuilder", **looks), program("listbuilderw", console=False, **looks)]
else:
    programs = [program("listbuilder", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name=FROZEN.name, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(NOTICES.name, str(NOTICES), "DATA")],
        name=macos.APP.name,
        icon=str(BUILD / "icon.icns"),
        bundle_identifier=macos.IDENTIFIER,
        version=VERSION,
        info_plist=macos.INFO,
    )
