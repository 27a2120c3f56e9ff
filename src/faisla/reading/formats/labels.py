"""The numbers that Word and browsers put before the items of a list."""

_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40,
    "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip


def counted(number: int, style: str) -> str:
    """A number in one of Word's styles, such as "lowerRoman"; in digits for any other."""
    if not 0 < number < 4000 or not style.endswith(("Letter", "Roman")):
        return "" if style == "none" else str(number)
    if style.endswith("Letter"):
        rounds, letter = divmod(number - 1, 26)
        label = chr(ord("a") + letter) * (rounds + 1)
    else:
        label = ""
        for numeral, value in _ROMAN.items():
            times, number = divmod(number, value)
            label += numeral * times
    return label.upper() if style.startswith("upper") else label
