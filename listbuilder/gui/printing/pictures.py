"""Taking in a photo of a model for its card."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter
from PySide6.QtWidgets import QWidget

from listbuilder.cards.paint import pictures_folder
from listbuilder.errors import Refusal
from listbuilder.files import write_whole
from listbuilder.gui.file_dialogs import ask_which_file
from listbuilder.gui.jobs import run_job
from listbuilder.language import tr

_LONGEST_SIDE = 800


def choose_picture(parent: QWidget) -> str:
    """The name for `Pick.picture`; empty if the user chose none, or one that is no picture."""
    kinds = tr("Pictures (*.png *.jpg *.jpeg *.webp *.bmp *.gif);;All files (*)")
    file = ask_which_file(parent, tr("Choose a Picture"), kinds)
    if not file:
        return ""
    return run_job(parent, tr("Reading the picture…"), lambda _: keep_picture(file)) or ""


def keep_picture(source: Path) -> str:
    """Keeps a small upright copy, without the camera's data such as where it was taken."""
    reader = QImageReader(str(source))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size, limit = reader.size(), QSize(_LONGEST_SIDE, _LONGEST_SIDE)
    if max(size.width(), size.height()) > _LONGEST_SIDE:
        scaled = size.scaled(limit, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(scaled.expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise Refusal(
            tr("{file} could not be read as a picture. Try a JPEG or PNG.", file=source.name)
        )
    on_white = QImage(image.size(), QImage.Format.Format_RGB32)
    on_white.fill(Qt.GlobalColor.white)
    with QPainter(on_white) as painter:
        painter.drawImage(on_white.rect(), image)
    memory = QBuffer()
    writer = QImageWriter(memory, b"jpg")
    writer.setQuality(90)
    writer.write(on_white)
    content = bytes(memory.data().data())
    name = f"{sha256(content).hexdigest()[:16]}.jpg"
    # If the folder cannot be made, writing into it fails with the message that the user needs.
    with suppress(OSError):
        pictures_folder().mkdir(parents=True, exist_ok=True)
    write_whole(pictures_folder() / name, content)
    return name
