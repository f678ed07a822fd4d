"""Bringing what callers pass into the few forms that the core takes."""

from __future__ import annotations

import numbers
import operator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core

Floats = NDArray[np.floating[Any]]
Complexes = NDArray[np.complexfloating[Any, Any]]
Integers = NDArray[np.intp]
Options = TypeVar("Options")

_CHOICES: dict[str, Any] = {"update": _core.Update, "model": _core.Model, "method": _core.Method}
_REAL_VALUED = {"tolerance", "latency", "memory", "rate"}


def numeric(values: ArrayLike, name: str, axes: str | None = None) -> NDArray[Any]:
    """An array of numbers with the named axes, such as "channels, samples"."""
    array = np.asarray(values)
    if array.dtype.kind not in "iufc":
        raise ValueError(f"{name} must hold numbers, not {array.dtype}")
    if axes is not None and array.ndim != axes.count(",") + 1:
        raise ValueError(f"{name} must be ({axes}), not of shape {array.shape}")
    return array


def of_type(array: NDArray[Any], dtype: DTypeLike, name: str) -> NDArray[Any]:
    """The array in `dtype`, copied only if the core cannot read it where it is."""
    if array.dtype.kind == "c" and np.dtype(dtype).kind != "c":
        raise ValueError(f"{name} must be real, not complex")
    with np.errstate(over="ignore"):  # The core reports infinities, and says where.
        array = array.astype(dtype, copy=False)
    readable = array.flags.aligned and all(step % array.itemsize == 0 for step in array.strides)
    return array if readable else array.copy()


def doubles(values: ArrayLike, name: str, axes: str | None = None) -> NDArray[np.float64]:
    return of_type(numeric(values, name, axes), np.float64, name)


def inexact(array: NDArray[Any], name: str, *, make_complex: bool = False) -> NDArray[Any]:
    """Single or double precision, whichever the array has or needs."""
    is_complex = array.dtype.kind == "c"
    single = array.dtype.kind in "fc" and array.itemsize <= (8 if is_complex else 4)
    if is_complex or make_complex:
        return of_type(array, np.complex64 if single else np.complex128, name)
    return of_type(array, np.float32 if single else np.float64, name)


def waveform(values: ArrayLike, dtype: DTypeLike | None = np.float32) -> Floats:
    """(channels, samples) floats, with integers scaled as soundfile would. None keeps doubles."""
    array = numeric(values, "audio")
    array = numeric(array[None] if array.ndim == 1 else array, "audio", "channels, samples")
    if array.dtype.kind in "iu":
        half = 2.0 ** (8 * array.itemsize - 1)
        array = ((array - (half if array.dtype.kind == "u" else 0.0)) / half).astype(np.float32)
    if dtype is None:
        dtype = np.float32 if array.itemsize <= 4 else np.float64
    return of_type(array, dtype, "audio")


def whole(value: Any, name: str) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    if abs(number) >= (2**62 if name == "length" else 2**31):
        raise ValueError(f"{name} is out of range: {number}")
    return number


def optional_whole(value: Any, name: str) -> int | None:
    return None if value is None else whole(value, name)


def real(value: Any, name: str) -> float:
    if not isinstance(value, numbers.Real):
        raise ValueError(f"{name} must be a number, not {value!r}")
    return float(value)


def choices(name: str) -> list[str]:
    return list(_CHOICES[name].__members__)


def configure(options: Options, **settings: Any) -> Options:
    """Sets what is not None on one of the core's option structs, which hold the defaults."""
    for name, value in settings.items():
        if value is None:
            continue
        if name in _CHOICES:
            if value not in choices(name):
                raise ValueError(f"{name} must be one of {', '.join(choices(name))}, not {value!r}")
            setattr(options, name, _CHOICES[name].__members__[value])
        elif name == "dereverb":
            if value not in (True, False):
                raise ValueError(f"{name} must be True or False, not {value!r}")
            setattr(options, name, bool(value))
        else:
            setattr(options, name, (real if name in _REAL_VALUED else whole)(value, name))
    return options
