// Fitting a zone's symbols into its box, as large as they can be without overlapping.

const LARGEST_SYMBOL = 0.32; // of a cell
const SHRINK = 0.94;
const SYMBOL_GAP = 0.14; // of a symbol's height

function inRows(symbols, room) {
  const rows = [];
  for (const each of symbols) {
    const row = rows[rows.length - 1];
    if (row && rowWidth([...row, each]) <= room) row.push(each);
    else rows.push([each]);
  }
  return rows;
}

function rowWidth(row) {
  return row.reduce((sum, each) => sum + each.width + SYMBOL_GAP, -SYMBOL_GAP);
}

// Each symbol with the transform that puts it in its place.
function arrange(symbols, box) {
  for (let size = LARGEST_SYMBOL; ; size *= SHRINK) {
    const rows = inRows(symbols, box.width / size);
    const height = rows.length * (1 + SYMBOL_GAP) - SYMBOL_GAP;
    if (height * size > box.height || rows.some((row) => rowWidth(row) * size > box.width))
      continue;
    const centre = `translate(${centreOf(box)}) scale(${size})`;
    return rows.flatMap((row, n) => {
      const y = n * (1 + SYMBOL_GAP) + 0.5 - height / 2;
      let left = -rowWidth(row) / 2;
      return row.map((each) => {
        const x = left + each.width / 2;
        left += each.width + SYMBOL_GAP;
        return [each, `${centre} translate(${x} ${y})`];
      });
    });
  }
}

function centreOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}
