"""Spending a limited time on a review, for the bot and for `longtable review`."""

import time

from engines.core.review.reviewer import Reviewer

# Seconds of a processor's time. After the first, the scan does only what the chart needs.
FOR_THE_SCAN, IN_ALL = 30.0, 52.0


def work(reviewer: Reviewer, spent: float, seconds: float) -> float:
    """Go on for about so many seconds with a review that has had `spent` already. Returns the new total."""
    review, began = reviewer.review, time.process_time() - spent

    def out_of_time() -> bool:
        return time.process_time() - began > (FOR_THE_SCAN if review.scanned < review.decisions else IN_ALL)

    while not review.is_done:
        reviewer.advance(out_of_time)
        if time.process_time() - began >= spent + seconds:
            break
    return time.process_time() - began
