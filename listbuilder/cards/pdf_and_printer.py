"""Pages into a PDF or a printer."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from listbuilder.cards.options import Options
from listbuilder.cards.pages import Page
from listbuilder.cards.paint_page import paint_page
from listbuilder.errors import Refusal
from listbuilder.files import write_whole
from listbuilder.language import tr
from listbuilder.progress import Progress, reported, unwatched


def page_layout(options: Options) -> QPageLayout:
    size = QPageSize.PageSizeId.A4 if options.paper == "a4" else QPageSize.PageSizeId.Letter
    layout = QPageLayout(QPageSize(size), QPageLayout.Orientation.Portrait, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    return layout


def print_pages(
    device: QPagedPaintDevice,
    pages: Sequence[Page],
    options: Options,
    progress: Progress = unwatched,
) -> None:
    if not pages:
        raise Refusal(tr("There are no cards to print."))
    painter = QPainter()
    if not painter.begin(device):
        raise Refusal(tr("The printer could not be started."))
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for done, page in enumerate(reported(pages, progress)):
            if done:
                device.newPage()
            paint_page(painter, page, options)
    finally:
        painter.end()


def write_pdf(
    target: Path,
    pages: Sequence[Page],
    options: Options,
    *,
    title: str = "",
    list_file: str = "",
    progress: Progress = unwatched,
) -> None:
    """With the text of a list file attached, the PDF can be opened as that list."""
    write_whole(target, pdf_bytes(pages, options, title, list_file, progress))


def pdf_bytes(
    pages: Sequence[Page], options: Options, title: str, list_file: str, progress: Progress
) -> bytes:
    # Qt does not report a failed write, so it writes to memory and we write the file.
    memory = QBuffer()
    memory.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(memory)
    writer.setPageLayout(page_layout(options))
    writer.setTitle(title)
    writer.setCreator("Listbuilder")
    if list_file:
        writer.addFileAttachment("list.roster", list_file.encode())
    print_pages(writer, pages, options, progress)
    return bytes(memory.data().data())
