"""Writing a mission's map to a file."""

import warnings
from pathlib import Path

from zsim.board.pieces import Setup
from zsim.board.views import View
from zsim.files import save
from zsim.plots.lettering import is_in_font
from zsim.plots.maps.layout import draw_layout
from zsim.plots.maps.subject import of_prepared
from zsim.plots.style import Sheet
from zsim.rulesets.protocol import Prepared

BOXES = "Some letters are drawn as boxes, as the font of a PNG lacks them. An SVG file shows them."


def save_map(
    path: Path, rules: str, prepared: Prepared, setup: Setup, view: View | None
) -> list[str]:
    """Gives the notices that go with the file."""
    sheet, kind = Sheet(), path.suffix.lower().removeprefix(".")
    ax = draw_layout(sheet.ax, of_prepared(rules, prepared, setup), view)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        save(path, sheet.picture(kind))
    letters = set("".join(text.get_text() for text in (ax.title, *ax.texts))) - {"\n"}
    return [BOXES] if kind == "png" and not all(map(is_in_font, letters)) else []
