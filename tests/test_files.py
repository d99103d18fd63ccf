import os
import stat
import threading

import pytest

from listbuilder.errors import Refusal
from listbuilder.files import replacing, write_whole


def test_a_write_that_fails_leaves_the_old_file_and_no_other(tmp_path):
    file = tmp_path / "list"
    file.write_bytes(b"old")
    with pytest.raises(RuntimeError), replacing(file) as draft:
        draft.write_bytes(b"half")
        raise RuntimeError
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(file, b"old")]


@pytest.mark.parametrize("name", ["no folder/list", ".", "x" * 300])
def test_what_cannot_be_written_is_refused_by_name(tmp_path, name):
    with pytest.raises(Refusal, match="could not be written"):
        write_whole(tmp_path / name, b"new")


@pytest.mark.skipif(os.name != "posix", reason="Links and pipes as POSIX has them")
def test_a_link_is_followed_and_a_pipe_is_written_not_replaced(tmp_path):
    file, link, pipe = tmp_path / "file", tmp_path / "link", tmp_path / "pipe"
    link.symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")
    os.mkfifo(pipe)
    threading.Thread(target=write_whole, args=(pipe, b"piped"), daemon=True).start()
    assert pipe.read_bytes() == b"piped"
    assert stat.S_ISFIFO(pipe.stat().st_mode)
