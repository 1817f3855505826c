"""Checking and querying."""

from __future__ import annotations

import json
import os
import re
import warnings
from typing import TYPE_CHECKING, Any

from tenure import _native
from tenure._options import Options, flags, word
from tenure._report import Error, Finding, Report

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A file's name such as `kernel.mlir` would read as an op, in which nothing is wrong.
ONE_WORD = re.compile(r'[^\s"{}()]+')


class Checker:
    """Options, rules and tables that are loaded once, for many sources. Threads may share one."""

    def __init__(self, **options: Unpack[Options]) -> None:
        self._native = _native.Checker(list(flags(options)))
        self._native.load()

    def check(self, source: object) -> Report:
        """Finds the faults. Raises `Error` if anything could not be checked."""
        return _check(self._native, source)

    def query(self, source: object, query: str) -> list[dict[str, Any]]:
        """Gives the rows of a relation or of a rule body."""
        return _query(self._native, source, query)

    def assert_clean(self, source: object) -> None:
        """Raises an `AssertionError` with the findings as text, if there are any."""
        __tracebackhide__ = True
        _assert_passed(self.check(source))


def check(source: object, **options: Unpack[Options]) -> Report:
    """Finds the faults. Raises `Error` if anything could not be checked."""
    return _check(_native.Checker(list(flags(options))), source)


def query(
    source: object, query: str, **options: Unpack[Options]
) -> list[dict[str, Any]]:
    """Gives the rows of a relation, such as `frees`, or of a rule body."""
    return _query(_native.Checker(list(flags(options))), source, query)


def assert_clean(source: object, **options: Unpack[Options]) -> None:
    """Raises an `AssertionError` with the findings as text, if there are any."""
    __tracebackhide__ = True
    _assert_passed(check(source, **options))


def _check(checker: _native.Checker, source: object) -> Report:
    status, output, errors = checker.check(_input(source))
    *faults, summary = _objects(output)
    findings = [Finding(fields, text) for fields, text in faults]
    report = Report(summary, findings, status == 0, errors.rstrip())
    if status == 2:
        error = Error(errors.rstrip())
        error.report = report
        raise error
    return report


def _query(
    checker: _native.Checker, source: object, query: str
) -> list[dict[str, Any]]:
    rows, messages = checker.query(_input(source), str.encode(query, errors="replace"))
    for message in messages:
        warnings.warn(message, stacklevel=3)
    return _objects(rows)


def _objects(lines: str) -> list[Any]:
    # `splitlines` would also split at U+2028 in a name.
    return [json.loads(line) for line in lines.split("\n") if line]


def _assert_passed(report: Report) -> None:
    __tracebackhide__ = True
    if not report.passed:
        raise AssertionError(str(report))


def _input(source: object) -> bytes | str:
    """Text as bytes, and a path as a string."""
    if isinstance(source, os.PathLike):
        return word(source)
    if isinstance(source, (bytes, bytearray, memoryview)):
        return bytes(source)
    text = str(source)
    if "\n" not in text and (ONE_WORD.fullmatch(text) or os.path.exists(text)):
        raise Error(f"{text[:200]!r} is not IR; to check a file, pass a pathlib.Path")
    return text.encode(errors="replace")
