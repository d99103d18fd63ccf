"""Starts the real app, and says when it has painted and when a list can be edited."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QTimer

from listbuilder.__main__ import main
from listbuilder.gui.frame import Frame

paint = Frame.paintEvent


def painted(frame, event):
    Frame.paintEvent = paint
    paint(frame, event)
    print("painted", flush=True)
    QTimer.singleShot(0, lambda: watch(frame))


def watch(frame):
    tabs = frame.centralWidget()
    if not hasattr(tabs and tabs.currentWidget(), "document"):
        QTimer.singleShot(1, lambda: watch(frame))
        return
    frame.repaint()
    print("editable", flush=True)
    QTimer.singleShot(500, lambda: leave(frame))


def leave(frame):
    frame.close()
    if sys.platform == "linux":
        status = Path("/proc/self/status").read_text()
        print(status.partition("VmHWM:")[2].split()[0], flush=True)
    os._exit(0)


if __name__ == "__main__":
    Frame.paintEvent = painted
    main()
