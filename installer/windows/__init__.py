"""The Windows installer. NSIS must be installed."""

import os
import shutil
import subprocess
from pathlib import Path

from installer.project import AUTHORS, BUILD, DIST, FROZEN, NOTICES, VERSION, download_name


def version_resource() -> object:
    """Gives the programs the name that Windows shows in Open With and on the taskbar."""
    from PyInstaller.utils.win32 import versioninfo as resource

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": "Listbuilder",
        "ProductName": "Listbuilder",
        "ProductVersion": VERSION,
        "LegalCopyright": AUTHORS,
    }
    strings = [resource.StringStruct(key, text) for key, text in texts.items()]
    return resource.VSVersionInfo(
        resource.FixedFileInfo(filevers=numbers, prodvers=numbers),
        # US English in Unicode, spelt both ways.
        [
            resource.StringFileInfo([resource.StringTable("040904B0", strings)]),
            resource.VarFileInfo([resource.VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )


def package(stage: Path) -> None:
    app = FROZEN.rename(stage / FROZEN.name)
    shutil.copy(NOTICES, app)
    # The catalogue cache is kept for as long as the program's date holds, so both need the same.
    shutil.copystat(app / "listbuilder.exe", app / "listbuilderw.exe")
    values = {
        "APP": app,
        "AUTHORS": AUTHORS,
        "ICON": BUILD / "icon.ico",
        "OUTPUT": DIST / download_name("windows", "-setup.exe"),
        "VERSION": VERSION,
    }
    compiler = shutil.which("makensis") or Path(
        os.environ["PROGRAMFILES(X86)"], "NSIS/makensis.exe"
    )
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("setup.nsi")
    subprocess.run(
        [str(compiler), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(script)], check=True
    )
