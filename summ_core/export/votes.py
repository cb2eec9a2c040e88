"""A study's votes as CSV."""

from collections.abc import Sequence

from summ_core.spreadsheet import to_csv
from summ_core.study.ballot_box import Vote
from summ_core.study.design import ASPECTS, Study


def votes_csv(study: Study, votes: Sequence[Vote]) -> str:
    """A row a ballot. Voters are numbered, since a browser's token would let one vote as it."""
    voters = list(dict.fromkeys(vote.voter for vote in votes))
    names = {0: study.methods[0], 1: study.methods[1], None: "tie"}
    rows = (
        [
            study.code,
            voters.index(vote.voter) + 1,
            study.pairs[vote.pair].query,
            names[vote.shown_first],
            *(names[vote.winners[aspect]] for aspect in ASPECTS),
            vote.time,
        ]
        for vote in votes
    )
    return to_csv(["study", "voter", "query", "shown_first", *ASPECTS, "time"], rows)
