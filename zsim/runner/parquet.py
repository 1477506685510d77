"""Writing columns as parquet, on the calling thread and mostly without the GIL.

Arrays are built from buffers because `pyarrow.array` copies, and imports pandas.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray
from pyarrow.fs import LocalFileSystem

from zsim.rulesets.protocol import Column, Columns, Labels, Nullable, Totals
from zsim.runner.parts import damaged_part

FOOTER_KEY = "zsim"
LOCAL = LocalFileSystem()  # or pyarrow would read a folder named "a:b" as a URI


class Footer(NamedTuple):
    """What a `games` part carries beside its rows, so that one rename commits it all."""

    fingerprint: str
    """Of the cell that was played."""
    totals: Totals


class PartWriter:
    """One parquet file, with a row group for each call of `write`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer: Any = None

    def write(self, columns: Columns) -> None:
        arrays = [_array(column) for column in columns.values()]
        if self._writer is None:
            self._writer = _open(self._path, columns, arrays)
        self._writer.write_table(pa.Table.from_arrays(arrays, schema=self._writer.schema))

    def attach(self, footer: Footer) -> None:
        self._writer.add_key_value_metadata({FOOTER_KEY: json.dumps(footer._asdict())})

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()


def as_table(columns: Columns) -> Any:
    """An Arrow table, which shares the columns' memory."""
    return pa.table({name: _array(column) for name, column in columns.items()})


def read_footer(path: Path) -> Footer:
    try:
        footer = pq.read_metadata(path.absolute(), filesystem=LOCAL)
        return Footer(**json.loads(footer.metadata[FOOTER_KEY.encode()]))
    except (OSError, ValueError, KeyError, TypeError):
        raise damaged_part(path) from None


def _open(path: Path, columns: Columns, arrays: Sequence[Any]) -> Any:
    schema = pa.schema(
        pa.field(name, array.type, nullable=_known(column) is not None)
        for (name, column), array in zip(columns.items(), arrays, strict=True)
    )
    # Delta packing is quicker than dictionaries or a compressor, and about as small.
    return pq.ParquetWriter(
        path.absolute(),
        schema,
        filesystem=LOCAL,
        compression="none",
        use_dictionary=[name for name, column in columns.items() if isinstance(column, Labels)],
        column_encoding={
            field.name: "DELTA_BINARY_PACKED" for field in schema if pa.types.is_integer(field.type)
        },
        write_statistics=False,
        store_schema=False,  # so that labels read back as plain strings
    )


def _known(column: Column) -> NDArray[Any] | None:
    return column.known if isinstance(column, Labels | Nullable) else None


def _array(column: Column) -> Any:
    if isinstance(column, Labels):
        codes = _numbers(column.codes.astype(np.int32, copy=False), column.known)
        return pa.DictionaryArray.from_arrays(codes, _strings(column.names))
    if isinstance(column, Nullable):
        return _numbers(column.values, column.known)
    return _numbers(column)


def _numbers(values: NDArray[Any], known: NDArray[Any] | None = None) -> Any:
    data = _bits(values) if values.dtype == bool else pa.py_buffer(values)
    buffers = [None if known is None else _bits(known), data]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), buffers)


def _bits(flags: NDArray[Any]) -> Any:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))


def _strings(names: Sequence[str]) -> Any:
    encoded = list(map(str.encode, names))
    offsets = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.string(), len(encoded), buffers)
