"""Compare our ROUGE with scores recorded from the Perl script ROUGE-1.5.5.

Each line of GOLDEN is {"candidate", "references", "scores"}, where "scores" maps a
configuration to a metric to {"r", "p", "f"}. The script's options are
`-n 2 -2 4 -u -x -f A -p 0.5`, with `-m` (and no WordNet exceptions) and `-l 100` as named.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from summ_core.evaluation.rouge import rouge

TOLERANCE = 1e-4
STEM_AND_LIMIT = {
    "nostem": (False, None),
    "stem_porter_only": (True, None),
    "stem_porter_only_l100": (True, 100),
}


def largest_difference(case: dict[str, Any], configuration: str) -> float:
    stem, limit = STEM_AND_LIMIT[configuration]
    ours = rouge(case["candidate"], case["references"], stem=stem, limit=limit).scores
    perl: dict[str, dict[str, float]] = case["scores"][configuration]
    return max(
        abs(value - perl[metric][key])
        for metric, score in ours.items()
        for key, value in (("r", score.recall), ("p", score.precision), ("f", score.f))
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("golden", type=Path, metavar="GOLDEN")
    cases = [json.loads(line) for line in parser.parse_args().golden.read_bytes().splitlines()]
    if not cases:
        parser.error("GOLDEN holds no cases")
    worst = 0.0
    for configuration in STEM_AND_LIMIT:
        difference = max(largest_difference(case, configuration) for case in cases)
        print(f"{configuration:22} {len(cases)} cases, largest difference {difference:.1e}")
        worst = max(worst, difference)
    return int(worst > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
