"""The errors that are meant for the user's eyes."""

import errno

from listbuilder.language import tr


class Refusal(Exception):
    """Something cannot be done. The message is one clear, translated sentence."""


class Cancelled(Exception):
    """The user stopped a long job."""


def why(error: OSError) -> str:
    """The system's reason, which Python gives in English whatever the user's language."""
    common: dict[int | None, str] = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOTDIR: tr("Not a directory"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
    }
    return common.get(error.errno) or error.strerror or str(error)
