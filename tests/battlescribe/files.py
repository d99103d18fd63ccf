"""Reads a community game from the contents of its files."""

from pathlib import Path
from tempfile import TemporaryDirectory

from listbuilder.catalogue.battlescribe.reader import read_folder
from listbuilder.progress import unwatched


def read_files(files, progress=unwatched):
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        return read_folder(Path(folder), progress)
