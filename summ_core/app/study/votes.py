"""A study's votes as CSV."""

from collections.abc import Sequence

from summ_core.project.study.ballot_box import Vote
from summ_core.project.study.design import ASPECTS, Study
from summ_core.support.spreadsheet import to_csv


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
