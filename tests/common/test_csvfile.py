import csv
import io

from castgraph.common.csvfile import safe_cell, write_csv
from hypothesis import example, given, settings
from hypothesis import strategies as st

TEXT = st.text("a,\"\n\r =-'é\x00", max_size=4)
CELLS = st.none() | st.booleans() | st.integers(-2, 2) | st.sampled_from([1.0, 0.25, float("nan")]) | TEXT


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.integers(1, 3).flatmap(lambda n: st.lists(st.tuples(*[CELLS | st.lists(TEXT)] * n), min_size=1)))
@example([(1,), (1.0,), (None,), (1,)])
def test_it_writes_what_the_csv_module_would(rows):
    columns = list("abc")[: len(rows[0])]
    write_csv(rows, columns, ours := io.StringIO())
    safe = ([safe_cell(cell) for cell in row] for row in [columns, *rows])
    csv.writer(expected := io.StringIO(), lineterminator="\n").writerows(safe)
    assert ours.getvalue() == expected.getvalue()
