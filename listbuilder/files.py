"""Writing a file so that it is either whole or as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from listbuilder.errors import Refusal
from listbuilder.language import tr


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes the target's place only if the block ends well."""
    real = target.resolve()
    draft = real.with_name(f".{os.urandom(6).hex()}.part")
    try:
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        raise Refusal(
            tr("{file} could not be written: {reason}.", file=target, reason=error.strerror)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_whole(target: Path, content: bytes) -> None:
    with replacing(target) as draft:
        draft.write_bytes(content)
