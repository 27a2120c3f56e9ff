"""Labelled corpora in the courts, BUILD and AILA formats, in and out."""

from faisla.corpus.aila import to_aila
from faisla.corpus.build import parse_build, to_build
from faisla.corpus.labelled import read_corpus, read_entries

__all__ = ["parse_build", "read_corpus", "read_entries", "to_aila", "to_build"]
