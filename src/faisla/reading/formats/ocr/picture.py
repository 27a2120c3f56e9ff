"""Making a picture of print fit for OCR: white paper, black ink, level lines."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter

_TILE = 10  # Pixels of a picture reduced by 3: about a letter's height.
_SKEWS = sorted(np.arange(-6, 6.1, 0.2).round(1), key=abs)  # Degrees.
_STROKES = 10  # On one row of pixels: those of a word or two, and more than a signature has.


def evened(picture: Image.Image) -> Image.Image:
    """Ink against the paper around it, so that faint print and grey paper read like any other."""
    paper = picture.reduce(8).filter(ImageFilter.MaxFilter(7))
    paper = paper.resize(picture.size, Image.Resampling.BILINEAR)
    darkness = ImageChops.subtract(paper, picture)
    smooth = np.asarray(darkness.reduce(3), np.float32)
    grain = float(np.median(smooth))
    noise = float(np.median(np.abs(smooth - grain)))
    rows, columns = (side // _TILE for side in smooth.shape)
    tiles = smooth[: rows * _TILE, : columns * _TILE].reshape(rows, _TILE, columns, _TILE)
    darkest = tiles.max(axis=(1, 3))
    inked = darkest[darkest > grain + max(14, 9 * noise)]
    ink = float(np.median(inked)) if inked.size else 255
    shades = np.interp(np.arange(256), [grain + 2 * noise, ink + 1], [255, 0])
    return darkness.point(shades.astype(np.uint8).tolist())


def ink_of(picture: Image.Image) -> NDArray[np.bool_]:
    """Where an evened picture is dark, at half its size."""
    return np.asarray(picture.reduce(2)) < 150


def shows_print(ink: NDArray[np.bool_]) -> bool:
    """Whether several rows, or columns, of pixels cross many strokes."""
    strokes = ((ink[:, 1:] > ink[:, :-1]).sum(axis=1), (ink[1:] > ink[:-1]).sum(axis=0))
    return any((counts >= _STROKES).sum() >= 4 for counts in strokes)


def likely_turns(picture: Image.Image) -> list[float]:
    """The four turns that would make the lines level, in degrees anticlockwise, likeliest first."""
    ys, xs = np.nonzero(ink_of(picture))
    (level, skew), (upright, tilt) = _sharpest(ys, xs), _sharpest(xs, -ys)
    turns = [skew, skew + 180, tilt + 270, tilt + 90]
    return turns[2:] + turns[:2] if upright > level else turns


def _sharpest(across: NDArray[np.intp], along: NDArray[np.intp]) -> tuple[float, float]:
    """How sharply the ink falls into lines at best, and at which skew."""
    if not across.size:
        return 0, 0

    def sharpness(skew: float) -> float:
        places = np.rint(across - along * np.tan(np.radians(skew))).astype(np.intp)
        return float(np.square(np.diff(np.bincount(places - places.min()))).sum())

    best = max(_SKEWS, key=sharpness)
    return sharpness(best), float(best)
