// The board at one step, its key, and zooming in on it.

const ZOOMED_CELL_PX = 110;
const MARGINS = { side: 0.09, top: 0.25, bottom: 0.09 }; // inside a zone's box
const NARROW = "(max-width: 999px)";

class Board {
  constructor(geometry, steps) {
    Object.assign(this, { geometry, zones: geometry.zones, chosen: null });
    const pieces = [...new Set(steps.flatMap((step) => step.pieces))];
    const coded = pieces.filter((piece) => ["enemy", "token", "item"].includes(piece.kind));
    this.codes = abbreviate(coded.sort((a, b) => a.special - b.special).map((each) => each.name));
    this.drawGround();
    this.drawKey(steps);
    byId("zoom").addEventListener("click", () => this.zoom());
    byId("legend").addEventListener("click", () => this.toggleKey());
    if (!matchMedia(NARROW).matches) this.toggleKey();
  }

  drawGround() {
    const { width, height, levels, gates } = this.geometry;
    const vaults = this.zones
      .filter((zone) => zone.kind === "vault")
      .flatMap((zone) => zone.outline);
    const posts = gates.filter((gate) => gate.edge).flatMap((gate) => stubs(gate.edge));
    this.floors = this.zones.map(drawFloor);
    this.floors.forEach((floor, zone) => floor.addEventListener("click", () => this.choose(zone)));
    this.layer = svg("g");
    byId("board").setAttribute("viewBox", `0 0 ${width} ${height}`);
    byId("board").append(
      ...this.floors,
      svg(
        "g",
        { class: "fixtures" },
        levels.map(drawLevel),
        svg("path", { class: "wall", d: ringsPath(vaults) + segmentsPath(posts) }),
        this.zones.map(drawLabel),
      ),
      this.layer,
    );
  }

  // Only what this game has at some step.
  drawKey(steps) {
    const entries = new Map();
    const pieces = [...new Set(steps.flatMap((step) => this.piecesOf(step)))];
    for (const piece of this.inOrder(pieces).reverse()) {
      const sample = SYMBOLS[piece.kind]({ ...piece, count: 1 }, this.codes);
      entries.set(sample.meaning, sample);
    }
    for (const [meaning, sample] of entries) entries.set(meaning, icon(sample));
    this.geometry.gates.forEach((gate, n) => {
      for (const isOpen of new Set(steps.map((step) => step.open_gates.includes(n)))) {
        if (gate.edge) entries.set(...gateKey(gate, isOpen));
      }
    });
    byId("key").append(...[...entries].map(([meaning, image]) => html("li", {}, image, meaning)));
  }

  piecesOf(step) {
    return [...waysOf(this.geometry, step), ...step.pieces];
  }

  inOrder(pieces) {
    const kinds = Object.keys(SYMBOLS);
    return pieces.slice().sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  }

  symbolsIn(zone) {
    const pieces = this.pieces.filter((piece) => piece.zone === zone);
    return pieces.map((piece) => ({ ...SYMBOLS[piece.kind](piece, this.codes), piece }));
  }

  isActive({ kind, number, side }) {
    return kind === "hero" && number === this.active?.number && side === this.active?.side;
  }

  show(step, previous) {
    this.pieces = this.inOrder(this.piecesOf(step));
    this.active = step.position.players[step.active];
    const moves = this.moves(step, previous);
    this.concerned = this.zonesOf(step, moves);
    this.floors.forEach((floor, zone) =>
      floor.classList.toggle("concerned", this.concerned.includes(zone)),
    );
    this.layer.replaceChildren(
      ...this.geometry.gates.flatMap((gate, n) =>
        gate.edge ? drawGate(gate, step.open_gates.includes(n), this.zones) : [],
      ),
      ...moves
        .map(([from, to, style]) => [this.zones[from], this.zones[to], style])
        .filter(([from, to]) => from.level === to.level && from.kind !== "vault")
        .map((move) => drawArrow(...move)),
      ...this.zones.flatMap((_, zone) => this.drawPieces(zone)),
    );
    this.describe();
    this.follow();
  }

  // Enemies' moves are told in events. A hero may be moved by a rule that does not say so.
  moves(step, previous) {
    const routes = step.events.map((event) => event.detail.route).filter(Boolean);
    const walks = step.position.players.map(({ zone }, n) => [
      previous?.position.players[n].zone,
      zone,
    ]);
    return [
      ...[...new Set(routes)].map((route) => [...route, "enemies"]),
      ...walks.filter((walk) => !walk.includes(undefined)).map((walk) => [...walk, "heroes"]),
    ].filter(([from, to]) => from !== to);
  }

  // Those that the step names, or else those where its heroes stand.
  zonesOf(step, moves) {
    const named = [
      ...step.events.flatMap((event) => event.detail.zones),
      ...moves.map((move) => move[1]),
    ];
    const standing = step.events.map((event) => step.position.players[event.detail.actor]?.zone);
    return [...new Set(named.length ? named : standing)].filter((zone) => zone !== undefined);
  }

  drawPieces(zone) {
    const { name, box } = this.zones[zone];
    const room = {
      x: box.x + MARGINS.side,
      y: box.y + MARGINS.top,
      width: box.width - 2 * MARGINS.side,
      height: box.height - MARGINS.top - MARGINS.bottom,
    };
    return arrange(this.symbolsIn(zone), room).map(([{ piece, title, draw }, transform]) => {
      const data = { "data-kind": piece.kind, "data-zone": name, "data-count": piece.count };
      const style = classes("piece", this.isActive(piece) && "active");
      const drawn = svg("g", { class: style, transform, ...data }, svg("title", {}, title), draw());
      drawn.addEventListener("click", () => this.choose(zone));
      return drawn;
    });
  }

  choose(zone) {
    this.chosen = this.chosen === zone ? null : zone;
    this.describe();
  }

  // The zone that was tapped, in words. Or else the fullest that the step concerns, enlarged.
  describe() {
    const crowd = (zone) => this.symbolsIn(zone).length;
    const zone = this.chosen ?? this.concerned.slice().sort((a, b) => crowd(b) - crowd(a))[0];
    if (zone === undefined) {
      byId("contents").replaceChildren("Tap a zone to list what is in it.");
      return;
    }
    const symbols = this.symbolsIn(zone);
    const shown =
      this.chosen === null ? symbols.map(icon) : [symbols.map((each) => each.title).join("; ")];
    const name = html("b", {}, `${this.zones[zone].name}: `);
    byId("contents").replaceChildren(name, ...(symbols.length ? shown : ["empty"]));
  }

  toggleKey() {
    byId("legend").setAttribute("aria-pressed", !byId("key").toggleAttribute("hidden"));
  }

  zoom() {
    const isZoomed = byId("view").classList.toggle("zoomed");
    byId("zoom").setAttribute("aria-pressed", isZoomed);
    byId("board").style.setProperty("--zoomed-width", `${this.geometry.width * ZOOMED_CELL_PX}px`);
    this.follow();
  }

  follow() {
    if (this.concerned.length) reveal(byId("view"), this.floors[this.concerned[0]]);
  }
}
