// The goals, and the sheets of heroes, seats, teams and the market.

const LEVELS = ["Blue", "Yellow", "Orange", "Red"];
const MOST_PIPS = 6;

function levelTag(level, prefix = "") {
  return html("span", { class: `level level-${level}` }, prefix + LEVELS[level]);
}

function drawGauge({ label, value, most, note }, before) {
  const change = before ? value - before.value : 0;
  const pips = most <= MOST_PIPS && value <= most ? most : 0;
  return html(
    "li",
    { "data-gauge": label },
    `${label} `,
    html("b", {}, value),
    most !== undefined && `/${most}`,
    pips > 0 &&
      html(
        "span",
        { class: "pips" },
        Array.from({ length: pips }, (_, n) => html("i", { class: n < value ? "full" : "" })),
      ),
    note && html("em", {}, ` ${note}`),
    drawChange(change),
  );
}

function drawChange(change) {
  return change !== 0 && html("mark", {}, change > 0 ? `+${change}` : `−${-change}`);
}

function drawHolding({ label, names }) {
  const cards = names.map((name) => html("span", {}, name));
  return html("p", { class: "holding", "data-holding": label }, html("small", {}, label), cards);
}

function drawResources(resources, before) {
  const faces = resources[0][2].map((_, n) => html("th", {}, n + 1));
  const rows = resources.map(([name, held, tokens], n) =>
    html(
      "tr",
      { "data-resource": name },
      html("th", {}, name),
      html(
        "td",
        { class: "held" },
        html("b", {}, held),
        drawChange(before ? held - before[n][1] : 0),
      ),
      tokens.map((count) => html("td", { class: count ? "tokens" : "" }, count || "")),
    ),
  );
  return html(
    "table",
    {},
    html(
      "tr",
      {},
      html("td", { colspan: 2 }),
      html("th", { colspan: faces.length }, "Z Tokens on"),
    ),
    html("tr", {}, html("td"), html("th", { class: "held" }, "Held"), faces),
    rows,
  );
}

function standing(sheet, isActive, zones) {
  const actions = `${sheet.actions} action${sheet.actions === 1 ? "" : "s"} left`;
  const place = sheet.zone === undefined ? sheet.fate : `in ${zones[sheet.zone].name}`;
  const turn = isActive && !sheet.fate && (sheet.actions === undefined ? "to play" : actions);
  return [place, turn].filter(Boolean).join(", ");
}

// `before` is the same sheet a step ago.
function drawSheet(sheet, before, isActive, zones) {
  return html(
    "article",
    {
      class: classes(
        "sheet",
        isActive && "active",
        sheet.fate && "out",
        sheet.number ? "player" : "shared",
      ),
    },
    html(
      "h3",
      {},
      sheet.number && icon(heroSymbol(sheet)),
      html("span", { class: "name" }, sheet.name),
      html("span", { class: "standing" }, standing(sheet, isActive, zones)),
      sheet.level !== undefined && levelTag(sheet.level),
    ),
    html(
      "ul",
      {},
      sheet.gauges.map((gauge, n) => drawGauge(gauge, before?.gauges[n])),
    ),
    sheet.resources.length > 0 && drawResources(sheet.resources, before?.resources),
    sheet.holdings.map(drawHolding),
  );
}

function showSheets(step, previous, zones) {
  const drawn = (group) =>
    step.position[group].map((sheet, n) => {
      const isActive = group === "players" && n === step.active;
      return drawSheet(sheet, previous?.position[group][n], isActive, zones);
    });
  const [players, tables] = [drawn("players"), drawn("tables")];
  byId("sheets").replaceChildren(...(zones ? [...tables, ...players] : [...players, ...tables]));
  if (step.active !== undefined) reveal(byId("state"), players[step.active]);
}

function showGoals(goals, met) {
  const items = goals.map((goal, n) =>
    html(
      "li",
      { class: n < met ? "met" : "" },
      html("b", {}, goals.length > 1 ? `Goal ${n + 1}` : "Goal"),
      html("span", {}, goal),
      met !== undefined && html("em", {}, n < met ? "✓ met" : "not met"),
    ),
  );
  byId("goals").replaceChildren(...items);
}
