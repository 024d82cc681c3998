"""The nim-values of a range of heaps, as an array."""

from __future__ import annotations

from array import array
from typing import Callable

# The array's type code for items of so many bytes.
_TYPE_CODES = {2: "H", 4: "I", 8: "Q"}
_MOST_SHOWN = 20


class Values(array):  # type: ignore[type-arg]  # Python before 3.12 cannot run array[int].
    """Nim-values of single heaps, in an `array.array`. A notebook shows it as its plot.

    Item i is the value of heap `start` + i. The items are unsigned, of 16, 32 or 64 bits as the
    values need. `numpy.asarray` and `memoryview` share their memory.

    Attributes:
        start: The first heap.
    """

    start: int
    _plot: Callable[[int, bytes, int], str | None]

    @classmethod
    def _empty(cls, width: int) -> Values:
        return cls(_TYPE_CODES[width])

    def __repr__(self) -> str:
        shown = [str(value) for value in self[:_MOST_SHOWN]]
        if len(self) > _MOST_SHOWN:
            shown.append("...")
        return f"<Values of heaps {self.start} to {self.start + len(self) - 1}: {', '.join(shown)}>"

    def _repr_svg_(self) -> str | None:
        return self._plot(self.start, self.tobytes(), self.itemsize)
