// Reading the game from its rows, which pooling.py describes. The last row is the whole game.

function unpool(rows) {
  const values = [];
  for (const row of rows) {
    if (!Array.isArray(row)) {
      values.push(row);
      continue;
    }
    const [keys, ...numbers] = row;
    const parts = numbers.map((number) => values[number]);
    values.push(
      keys === null ? parts : Object.fromEntries(values[keys].map((key, n) => [key, parts[n]])),
    );
  }
  return values[values.length - 1];
}

// Each step with its round, the turn or phase that it ends in, and what it begins.
function placeSteps(steps) {
  let turn = null;
  return steps.map((step) => {
    for (const event of step.events) {
      if (event.depth < 2) turn = event.depth === 1 ? event : null;
    }
    const depth = Math.min(...step.events.map((event) => event.depth));
    return {
      ...step,
      pieces: step.pieces.flat(),
      round: step.events[step.events.length - 1].round,
      turn,
      active: turn?.kind === "turn" ? turn.detail.actor : undefined,
      begins: { round: depth === 0, turn: depth <= 1, step: true },
    };
  });
}
