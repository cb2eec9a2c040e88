"""The numbers and units of LaTeX's siunitx, as it prints them."""

import re

from summ_core.reading.layout.notation import power

_NAMES = """nano n micro μ milli m centi c deci d hecto h kilo k mega M giga G tera T gram g
    kilogram kg tonne t metre m meter m litre L liter L second s minute min hour h day d mole mol
    kelvin K celsius °C degreeCelsius °C degree ° percent % hertz Hz newton N pascal Pa joule J
    watt W volt V ampere A ohm Ω hectare ha decibel dB byte B per / % %"""
_SYMBOLS = dict(zip(_NAMES.split()[::2], _NAMES.split()[1::2], strict=True))
_PREFIXES = list(_SYMBOLS)[:10]
_POWERS = {"square": "2", "squared": "2", "cubic": "3", "cubed": "3"}
_ARGUMENT = r"\s*\{((?:[^{}]|\{[^{}]*\})*)\}"
_COMMAND = re.compile(
    rf"\\(?:(?:SI|qty|num)range(?:\[[^\]]*\])?{_ARGUMENT}{_ARGUMENT}(?:{_ARGUMENT})?"
    rf"|(?:SI|qty)(?:\[[^\]]*\])?{_ARGUMENT}{_ARGUMENT}"
    rf"|(num|ang|si|unit)(?:\[[^\]]*\])?{_ARGUMENT})"
)


def with_units(source: str) -> str:
    return _COMMAND.sub(_printed, source)


def _printed(command: re.Match[str]) -> str:
    low, high, shared, amount, unit, name, alone = command.groups("")
    if name in ("si", "unit"):
        return _unit(alone)
    amounts = " to ".join(_amount(each) for each in (low, high, amount, alone) if each)
    return f"{amounts} {_unit(shared or unit)}".rstrip() + ("°" if name == "ang" else "")


def _amount(given: str) -> str:
    digits, _, exponent = given.lower().replace("+-", "±").partition("e")
    if not re.fullmatch(r"[-+]?\d+", exponent):
        return given.replace("+-", "±")
    return (f"{digits} × " if digits else "") + power("10", exponent)


def _unit(given: str) -> str:
    """A unit with no symbol here keeps its name."""
    text = gap = pending = ""
    for name, exponent, plain in re.findall(r"\\([A-Za-z]+|%) *(?:\{(-?\d+)\})?|([^\\]+)", given):
        if name in ("square", "cubic", "raiseto"):
            pending = exponent or _POWERS.get(name, "")
        elif exponent or name in _POWERS:
            text = power(text, exponent or _POWERS[name])
        elif name in _PREFIXES or name == "per":
            text, gap = text + ("" if name == "per" else gap) + _SYMBOLS[name], ""
        else:
            text += power(plain or gap + _SYMBOLS.get(name, name), pending)
            gap, pending = "" if plain else " ", ""
    return text.replace("%", r"\%")
