"""Valid maps made at random."""

from itertools import product


def grid(rows, columns):
    """The cells, and the edges between them."""
    cells = list(product(range(rows), range(columns)))
    across = [((row, column), (row, column + 1)) for row, column in cells if column + 1 < columns]
    down = [((row, column), (row + 1, column)) for row, column in cells if row + 1 < rows]
    return cells, sorted(across + down)


def random_layout(rng, rows, columns, passages="|OODW", joined=0.25):
    """Labels for cells, the rooms and blocked zones among them, and a mark for each edge."""
    cells, edges = grid(rows, columns)
    labels = {}
    for row, column in cells:
        joinable = [labels[c] for c in ((row - 1, column), (row, column - 1)) if c in labels]
        if joinable and rng.random() < joined:
            labels[row, column] = rng.choice(joinable)
        elif not labels or rng.random() < 0.93:
            labels[row, column] = f"z{len(labels)}"
    names = sorted(set(labels.values()))
    rooms = [name for name in names if rng.random() < 0.5]
    blocked = [name for name in names[1:] if rng.random() < 0.1]
    marks = {}
    for edge in edges:
        one, other = (labels.get(cell) for cell in edge)
        choices = "|OO" if {one, other} & set(blocked) else passages
        if (one in rooms) == (other in rooms):
            choices += "    "
        marks[edge] = " " if one == other else rng.choice(choices)
    return labels, rooms, blocked, marks


def drawing(labels, marks, rows, columns):
    lines = []
    for row in range(rows + 1):
        above = [marks.get(((row - 1, c), (row, c)), "|") for c in range(columns)]
        walls = [{"|": "----", " ": "    "}.get(mark, f"-{mark}--") for mark in above]
        lines.append("+" + "+".join(walls) + "+")
        left = [marks.get(((row, c - 1), (row, c)), "|") for c in range(columns)]
        lines.append("".join(f"{m}{labels.get((row, c), ''):4}" for c, m in enumerate(left)) + "|")
    return "\n".join(lines[:-1])
