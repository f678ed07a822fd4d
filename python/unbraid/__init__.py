"""Blind source separation: a multichannel recording in, one track a source out."""

from . import _core, metrics, sparse
from ._core import instruction_set
from .batch import separate_files
from .dereverberate import dereverberate
from .files import separate_file
from .full_rank import FullRankFit, full_rank
from .ica import IcaFit, ica
from .iva import IvaFit, iva
from .model import Model, load
from .separate import Result, separate
from .stft import istft, stft
from .stream import Stream
from .summary import SeparationWarning, Summary
from .synchronise import Synchronised, synchronise

__version__ = _core.version

__all__ = [
    "FullRankFit",
    "IcaFit",
    "IvaFit",
    "Model",
    "Result",
    "SeparationWarning",
    "Stream",
    "Summary",
    "Synchronised",
    "dereverberate",
    "full_rank",
    "ica",
    "instruction_set",
    "istft",
    "iva",
    "load",
    "metrics",
    "separate",
    "separate_file",
    "separate_files",
    "sparse",
    "stft",
    "synchronise",
]
