"""The numbers that Word and browsers put before the items of a list."""

from faisla.numerals import to_roman


def counted(number: int, style: str) -> str:
    """A number in one of Word's styles, such as "lowerRoman"; in digits for any other."""
    if not 0 < number < 4000 or not style.endswith(("Letter", "Roman")):
        return "" if style == "none" else str(number)
    if style.endswith("Letter"):
        rounds, letter = divmod(number - 1, 26)
        label = chr(ord("a") + letter) * (rounds + 1)
    else:
        label = to_roman(number).lower()
    return label.upper() if style.startswith("upper") else label
