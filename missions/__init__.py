"""The bundled missions and boxes. This package holds data alone."""
