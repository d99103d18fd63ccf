"""Rewrites the lock files from pyproject.toml: `python -m installer.lock [--upgrade]`. Needs uv."""

import subprocess
import sys

from installer.start import APP_LOCK, DEV_LOCK, RELEASE_LOCK, ROOT

HEADER = "# Written by `python -m installer.lock` from pyproject.toml.\n"


def main(options: list[str]) -> None:
    # uv's own lock file names the registry it was made from, so only these are kept. Each is
    # resolved within the ones before it, as they share an environment.
    for lock, sources in (
        (APP_LOCK, ["pyproject.toml"]),
        (DEV_LOCK, ["--group", "dev", "--constraints", APP_LOCK.name]),
        (RELEASE_LOCK, ["--group", "release", "--constraints", APP_LOCK.name]),
    ):
        command = ["uv", "pip", "compile", "--quiet", "--universal", "--python-version", "3.11"]
        command += ["--generate-hashes", "--no-header", "--no-annotate", "--output-file", str(lock)]
        subprocess.run([*command, *sources, *options], cwd=ROOT, check=True)
        lock.write_text(HEADER + lock.read_text("utf-8"), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
