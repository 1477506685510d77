"""The colours of tokens and doors. Each is always shown with its initial."""

from matplotlib.colors import to_rgb

from zsim.plots.maps.canvas import WHITE
from zsim.plots.style import INK

PAINT = {
    "red": "#c1272d",
    "blue": "#1668b3",
    "green": "#5fc488",
    "yellow": "#f7dd45",
    "violet": "#7b3fa0",
    "white": WHITE,
}
LUMA = (0.299, 0.587, 0.114)
DARK_BELOW = 0.55


def initial(colour: str) -> str:
    return colour[0].upper()


def ink_on(fill: str) -> str:
    """The colour in which writing shows best."""
    luma = sum(share * part for share, part in zip(LUMA, to_rgb(fill), strict=True))
    return WHITE if luma < DARK_BELOW else INK
