// What happened: this step's sentences with their dice and cards, and the log of the whole game.

const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function drawDie({ face, success, label }) {
  const pips = PIPS[face].map((place) =>
    svg("circle", { cx: 7 + 7 * (place % 3), cy: 7 + 7 * Math.floor(place / 3), r: 2.6 }),
  );
  const mark = success === undefined ? label : success ? "✓" : "–";
  const result = success === undefined ? label : success ? "success" : "failure";
  return html(
    "span",
    {
      class: classes("die", success && "success", success === false && "failure"),
      role: "img",
      "aria-label": `${face} ${result}`.trim(),
    },
    svg(
      "svg",
      { viewBox: "0 0 28 28" },
      svg("rect", { x: 1, y: 1, width: 26, height: 26, rx: 5 }),
      pips,
    ),
    mark,
  );
}

function drawEvent({ text, depth, detail: { dice, card } }) {
  return html(
    "li",
    { class: `depth-${depth}` },
    html("span", { class: "sentence" }, text),
    dice.length > 0 && html("div", { class: "dice" }, dice.map(drawDie)),
    card && html("div", { class: "card" }, html("small", {}, card.deck), html("b", {}, card.name)),
  );
}

// A turn's own sentence says where the hero stood as it began, which may no longer hold.
function turnOf({ turn, events, active, position }) {
  if (!turn || events.includes(turn)) return "";
  return active === undefined ? turn.text : `${position.players[active].name}'s turn`;
}

// The danger level, or the score of two teams.
function summaryOf({ danger, tables }) {
  if (danger !== undefined) return levelTag(danger, "Danger: ");
  const teams = tables.filter((sheet) => sheet.side);
  return teams.map(({ side, gauges: [points] }) => `${capital(side)} ${points.value}`).join(" · ");
}

function showNow(step) {
  byId("round").textContent = step.round ? `Round ${step.round}` : "Setup";
  byId("summary").replaceChildren(summaryOf(step.position));
  byId("turn").textContent = turnOf(step);
  byId("happened").replaceChildren(...step.events.map(drawEvent));
  byId("now").scrollTop = 0;
}

function makeLog(steps, go) {
  const log = byId("log");
  const entries = steps.map((step, index) => {
    const lines = step.events.map(({ text, depth }) =>
      html("p", { class: `depth-${depth}` }, text),
    );
    const entry = log.appendChild(html("li", {}, lines));
    entry.addEventListener("click", () => go(index));
    return entry;
  });
  return (index) => {
    log.querySelector("[aria-current]")?.removeAttribute("aria-current");
    entries[index].setAttribute("aria-current", "step");
    reveal(byId("story"), entries[index]);
  };
}
