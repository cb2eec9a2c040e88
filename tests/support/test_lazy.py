from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Barrier

from summ_core.support.lazy import lazy


@dataclass(frozen=True)
class Visit:
    both_inside: Barrier

    @lazy
    def result(self):
        self.both_inside.wait(timeout=10)
        return object()


def read_at_once(visits):
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda visit: visit.result, visits))


def test_one_visitors_slow_work_does_not_hold_up_anothers():
    both_inside = Barrier(2)
    one, other = read_at_once([Visit(both_inside), Visit(both_inside)])
    assert one is not other


def test_two_threads_of_one_visitor_get_one_value_and_it_is_kept():
    visit = Visit(Barrier(2))
    one, other = read_at_once([visit, visit])
    assert one is other is visit.result
