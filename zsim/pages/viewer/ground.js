// The board itself: zones, walls, doors and windows. The unit is one cell.

const STUB = 0.24; // the share of a cell's side, at each end, that is wall beside a passage
const GATE = { long: 1 - 2 * STUB, thick: 0.13 };
const LABEL_LETTER = 0.085; // its width
const TREADS = 6;
const GATE_NAMES = { door: "door", window: "window", elevator: "elevator door" };

const ringsPath = (rings) => rings.map((ring) => `M${ring.join("L")}Z`).join("");
const segmentsPath = (segments) => segments.map(([from, to]) => `M${from}L${to}`).join("");
const along = ([from, to], share) => from.map((start, axis) => start + share * (to[axis] - start));
const stubs = (edge) => [
  [edge[0], along(edge, STUB)],
  [along(edge, 1 - STUB), edge[1]],
];

// Browsers set very small type badly, so it is set large and scaled down.
function words(text, [x, y], style) {
  return svg("text", { class: style, transform: `translate(${x} ${y}) scale(0.01)` }, text);
}

function drawFloor(zone) {
  return svg("path", {
    class: `zone ${zone.kind}`,
    d: ringsPath(zone.outline),
    "data-zone": zone.name,
  });
}

function drawLevel(level) {
  return [
    level.heading && words(level.name, level.heading, "heading"),
    [...level.columns, ...level.rows].map(({ text, at }) => words(text, at, "reference")),
    svg("path", { class: "tread", d: segmentsPath(level.steps.flatMap(treads)) }),
    svg("path", { class: "line", d: segmentsPath(level.lines) }),
    svg("path", {
      class: "wall",
      d: segmentsPath([...level.walls, ...level.openings.flatMap(stubs)]),
    }),
  ];
}

function treads({ x, y, width, height }) {
  const heights = Array.from({ length: TREADS }, (_, n) => y + (height * n) / TREADS);
  return heights.map((at) => [
    [x, at],
    [x + width, at],
  ]);
}

function drawLabel({ label, kind, box }) {
  const room = Math.floor((box.width - 0.1) / LABEL_LETTER);
  const letters = [...label];
  const text = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : label;
  return [
    words(text, [box.x + 0.08, box.y + 0.165], "label"),
    kind === "blocked" && words("blocked", centreOf(box), "reference"),
  ];
}

// Stairs, vault doors and the elevator, as pieces.
function waysOf({ zones, gates, stairs }, step) {
  const flights = stairs.flatMap((pair, n) =>
    pair.map((zone, end) => ({
      kind: "stairs",
      zone,
      number: n + 1,
      name: zones[pair[1 - end]].name,
    })),
  );
  const hatches = gates.flatMap(({ edge, colour, zones: [zone, vault] }, n) => {
    const active = step.open_gates.includes(n);
    return edge ? [] : { kind: "hatch", zone, colour, name: zones[vault].name, active };
  });
  const shafts = zones.flatMap(({ kind }, zone) =>
    kind === "shaft" ? { kind: zone === step.position.elevator ? "cabin" : "shaft", zone } : [],
  );
  return [...flights, ...hatches, ...shafts];
}

function gateName({ colour, kind }, isOpen) {
  return capital(phrase(isOpen ? "open" : "closed", colour, GATE_NAMES[kind]));
}

// Closed, it fills the gap. Open, only its two ends are left.
function drawLeaf({ kind, colour }, isOpen, degrees) {
  const [x, y, height] = [-GATE.long / 2, -GATE.thick / 2, GATE.thick];
  const width = isOpen ? GATE.thick / 2 : GATE.long;
  const letter = initial(colour) || (kind === "elevator" && "E");
  return svg(
    "g",
    { class: classes("gate", kind, colour, isOpen ? "open" : "closed") },
    svg(
      "g",
      { transform: `rotate(${degrees})` },
      svg("rect", { x, y, width, height }),
      isOpen && svg("rect", { x: -x - width, y, width, height }),
      kind === "window" && !isOpen && svg("path", { d: `M${x} 0H${-x}` }),
    ),
    letter && words(letter, [0, 0], "letter"),
  );
}

function drawGate(gate, isOpen, zones) {
  const between = gate.zones.map((zone) => zones[zone].name).join(" and ");
  return svg(
    "g",
    { transform: `translate(${gate.at})` },
    svg("title", {}, `${gateName(gate, isOpen)} between ${between}`),
    drawLeaf(gate, isOpen, gate.edge[0][0] === gate.edge[1][0] ? 90 : 0),
  );
}

function gateKey(gate, isOpen) {
  const box = {
    viewBox: "-0.3 -0.13 0.6 0.26",
    width: "3em",
    height: "1.3em",
    "aria-hidden": true,
  };
  return [gateName(gate, isOpen), svg("svg", { class: "icon", ...box }, drawLeaf(gate, isOpen, 0))];
}

// A short arrow across the border between two zones, or a long one where they are far apart.
function drawArrow(from, to, style) {
  const [start, end] = [from, to].map(({ box }, n) => nearest(box, centreOf([to, from][n].box)));
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  const tip = [
    [length, 0],
    [length - 0.17, -0.1],
    [length - 0.17, -0.03],
    [0, -0.03],
  ];
  const outline = [...tip, ...tip.map(([x, y]) => [x, -y]).reverse()];
  const transform = `translate(${start}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg("polygon", { class: `arrow ${style}`, points: outline.join(" "), transform });
}

function nearest({ x, y, width, height }, [px, py]) {
  const within = (value, start, size) => {
    const clamped = Math.min(Math.max(value, start), start + size);
    const inset = clamped === value ? 0.5 : 0.16;
    return Math.min(Math.max(value, start + inset), start + size - inset);
  };
  return [within(px, x, width), within(py, y, height)];
}
