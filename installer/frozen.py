"""Where the frozen app starts."""

import os

from listbuilder.__main__ import main

# PyInstaller points the Linux loader at our libraries. A PDF viewer that we open needs its own.
os.environ.pop("LD_LIBRARY_PATH", None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original

main()
