// How each piece looks, in the shapes of `zsim map`. A symbol is one unit high and `width` wide,
// with its centre at the origin. Each has a shape or letters of its own, as well as its colour.

const LETTER_WIDTH = 0.42;
const SIDE_LETTERS = { living: "L", zombie: "Z" };

const sideLetter = (piece) => SIDE_LETTERS[piece.side] ?? "";
const initial = (name) => ([...(name ?? "")][0] ?? "").toUpperCase();
const capital = (text) => initial(text) + [...text].slice(1).join("");
const phrase = (...parts) => parts.filter(Boolean).join(" ");
const ofTeam = (piece) => piece.side && `${piece.side} team's`;

// Each takes half of the width.
const SHAPES = {
  round: (half) => svg("rect", { x: -half, y: -0.5, width: 2 * half, height: 1, rx: 0.5 }),
  square: (half) => mirrored([half, -0.46], [half, 0.46]),
  diamond: (half) => mirrored([0, -0.56], [half, 0], [0, 0.56]),
  pointed: (half) => mirrored([half - 0.24, -0.46], [half, 0], [half - 0.24, 0.46]),
  shield: (half) => mirrored([half, -0.5], [half, 0.24], [0, 0.58]),
  arrow: (half) =>
    polygon([-half, -0.46], [half - 0.25, -0.46], [half, 0], [half - 0.25, 0.46], [-half, 0.46]),
  stairs: (half) =>
    polygon(
      ...[
        [0, 0.46],
        [0, 0.15],
        [0.2, 0.15],
        [0.2, -0.15],
        [0.4, -0.15],
        [0.4, -0.46],
      ].map(([x, y]) => [x - half, y]),
      [half, -0.46],
      [half, 0.46],
    ),
};
const PADDING = {
  round: 0.35,
  square: 0.25,
  diamond: 0.72,
  pointed: 0.45,
  shield: 0.42,
  arrow: 0.3,
  stairs: 1,
};

function polygon(...points) {
  return svg("polygon", { points: points.join(" ") });
}

function mirrored(...right) {
  return polygon(...right, ...right.map(([x, y]) => [-x, y]).reverse());
}

// `meaning` is its line in the key, and `title` says what this very piece is.
function symbol({ shape, text, style, meaning, title = meaning }) {
  const width = Math.max(1, [...text].length * LETTER_WIDTH + PADDING[shape]);
  const draw = () =>
    svg("g", { class: `symbol ${style}` }, SHAPES[shape](width / 2), svg("text", {}, text));
  return { width, draw, meaning, title };
}

function icon({ width, draw }) {
  const viewBox = `${-width / 2 - 0.1} -0.65 ${width + 0.2} 1.3`;
  const size = { width: `${1.2 * (width + 0.2)}em`, height: "1.56em" };
  return svg("svg", { class: "icon", viewBox, ...size, "aria-hidden": true }, draw());
}

// For each name, two letters that no other has: its initials, or its first letter and another.
function abbreviate(names) {
  const codes = new Map();
  for (const name of new Set(names)) {
    const words = name.match(/\p{L}+/gu) ?? [];
    const [first, ...others] = words.join("");
    const tries = [
      words.length > 1 && words.slice(0, 2).map(initial).join(""),
      ...others.map((letter) => initial(first) + letter.toLowerCase()),
    ];
    const free = tries.find((code) => code && ![...codes.values()].includes(code));
    codes.set(name, free ?? `#${codes.size + 1}`);
  }
  return codes;
}

function heroSymbol(piece) {
  return symbol({
    shape: "shield",
    text: sideLetter(piece) + piece.number,
    style: classes("hero", piece.side),
    meaning: "The hero in that seat",
    title: piece.name,
  });
}

function enemySymbol(piece, codes) {
  const isUnique = piece.special && piece.count === 1;
  return symbol({
    shape: "round",
    text: (isUnique ? "★" : piece.count) + codes.get(piece.name),
    style: classes("enemy", piece.special && "elite", piece.side),
    meaning: phrase(piece.name, piece.side && `(${piece.side} team)`),
    title: isUnique ? piece.name : `${piece.count} × ${piece.name}`,
  });
}

function objectiveSymbol(piece) {
  const what = phrase(ofTeam(piece), piece.side && "base", piece.colour, "objective");
  return symbol({
    shape: "diamond",
    text: piece.face_down ? "?" : sideLetter(piece) || initial(piece.colour) || "X",
    style: classes(piece.colour, piece.side, piece.face_down && "face-down"),
    meaning: capital(what) + (piece.face_down ? ", face down" : ""),
  });
}

function spawnSymbol(piece) {
  const added = piece.special ? "Necromancer's spawn token" : "added spawn token";
  const what = piece.number ? phrase(ofTeam(piece), piece.colour, "spawn point") : added;
  const idle = piece.active ? "" : ", not active";
  const number = piece.number ?? (piece.special ? "N" : "+");
  return symbol({
    shape: "pointed",
    text: `${sideLetter(piece)}S${number}${initial(piece.colour)}`,
    style: classes("spawn", piece.colour, piece.side, !piece.active && "idle"),
    meaning: capital(what + idle),
    title: phrase(what, piece.number) + idle,
  });
}

function bystanderSymbol(piece) {
  const state = piece.face_down ? ", face down" : piece.active ? "" : ", hidden or escorted";
  const meaning = phrase(piece.special && "Objective", "Bystander") + state;
  return symbol({
    shape: piece.face_down ? "square" : "round",
    text: `B${piece.face_down ? "?" : ""}${piece.special ? "!" : ""}`,
    style: classes("bystander", piece.face_down && "face-down", !piece.active && "idle"),
    meaning,
    title: piece.name ? `${piece.name} (${meaning})` : meaning,
  });
}

function thingSymbol(piece, codes) {
  return symbol({
    shape: "square",
    text: codes.get(piece.name) + (piece.face_down ? "?" : ""),
    style: classes("thing", piece.face_down && "face-down"),
    meaning: piece.face_down ? `Random ${piece.name}, face down` : piece.name,
  });
}

function stairsSymbol(piece) {
  return symbol({
    shape: "stairs",
    text: `\u2002${piece.number}`,
    style: "landmark",
    meaning: "Stairs, to those of the same number",
    title: `stairs to ${piece.name}`,
  });
}

function hatchSymbol(piece) {
  return symbol({
    shape: "square",
    text: phrase(piece.active ? "open" : "vault", initial(piece.colour)),
    style: classes("landmark", piece.colour, piece.active && "idle"),
    meaning: `${piece.active ? "Open" : "Closed"} door to the ${piece.name}`,
  });
}

function noiseSymbol(piece) {
  return symbol({
    shape: "round",
    text: `♪${piece.count}`,
    style: "noise",
    meaning: "Noise tokens",
    title: `${piece.count} noise`,
  });
}

function landmark(text, meaning, shape = "square") {
  return (piece) =>
    symbol({
      shape,
      text: phrase(sideLetter(piece), text),
      style: classes("landmark", piece.kind, piece.side),
      meaning: capital(phrase(ofTeam(piece), meaning)),
    });
}

// In the order in which a zone shows them: what stays put comes first.
const SYMBOLS = {
  stairs: stairsSymbol,
  hatch: hatchSymbol,
  shaft: landmark("shaft", "elevator shaft"),
  cabin: landmark("cabin", "the elevator is here"),
  exit: landmark("EXIT", "exit", "arrow"),
  base_line: landmark("line", "base line"),
  base: landmark("base", "base"),
  spawn: spawnSymbol,
  objective: objectiveSymbol,
  token: thingSymbol,
  item: thingSymbol,
  bystander: bystanderSymbol,
  hero: heroSymbol,
  enemy: enemySymbol,
  noise: noiseSymbol,
};
