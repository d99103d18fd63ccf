"""`python -m tests.conformance DIR` runs the BattleScribe specs under DIR."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from tests.conformance.runner import DOCUMENTED, run_folder


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.conformance", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    outcomes = run_folder(parser.parse_args().folder)
    for outcome in outcomes:
        if outcome.result != "passed":
            print(f"{outcome.result}: {outcome.spec}: {outcome.reason}")
    tally = Counter(outcome.result for outcome in outcomes)
    print(f"{tally['passed']} passed, {tally['failed']} failed, {tally['skipped']} skipped")
    failed = {outcome.spec for outcome in outcomes if outcome.result == "failed"}
    return 1 if failed - DOCUMENTED or not outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
