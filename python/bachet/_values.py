"""The nim-values of a range of heaps, as an array."""

from __future__ import annotations

from array import array
from typing import Callable

from ._record import brief

# The array's type code for items of so many bytes.
_TYPE_CODES = {2: "H", 4: "I", 8: "Q"}
_MOST_SHOWN = 20


class Values(array):  # type: ignore[type-arg]  # Python before 3.12 cannot run array[int].
    """Nim-values of single heaps, in an `array.array`. A notebook shows it as its plot.

    Item i is the value of heap `start` + i. The items are unsigned, of 16, 32 or 64 bits as the
    values need. `numpy.asarray` and `memoryview` share their memory. A slice or a copy is a
    plain array.

    Attributes:
        start: The first heap.
    """

    start: int
    _plot: Callable[[int, bytes, int], str | None]

    @classmethod
    def _empty(cls, width: int) -> Values:
        return cls(_TYPE_CODES[width])

    def __repr__(self) -> str:
        heaps = f"{brief(self.start)} to {brief(self.start + len(self) - 1)}"
        shown = [str(value) for value in self[:_MOST_SHOWN]]
        if len(self) > _MOST_SHOWN:
            shown.append("...")
        return f"<Values of heaps {heaps}: {', '.join(shown)}>"

    def _repr_svg_(self) -> str | None:
        return self._plot(self.start, self.tobytes(), self.itemsize)
