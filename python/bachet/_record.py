"""What the answers with fields that are found on demand have in common."""

import reprlib
from typing import ClassVar


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlist = 10
        self.maxstring = self.maxother = 1000

    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write a number of thousands of digits.
        return str(x) if x.bit_length() <= 1000 else f"<an integer of {x.bit_length()} bits>"


def brief(value: object) -> str:
    """The value's repr, with long lists and very long numbers shortened."""
    return _Brief().repr(value)


class Record:
    """It is compared and shown by the attributes that `_fields` names."""

    _fields: ClassVar[tuple[str, ...]]

    def _items(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._fields}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._items() == other._items()

    def __repr__(self) -> str:
        items = self._items().items()
        shown = [f"{name}={brief(value)}" for name, value in items if value is not None]
        return f"{type(self).__name__}({', '.join(shown)})"
