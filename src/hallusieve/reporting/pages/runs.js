// The filters, and the table of runs with their curves.
const MOST_ROWS = 200;
const ROWS = DATA.runs.flatMap((run, place) =>
  (run.rows.length ? run.rows : [{ method: "" }]).map((row) => ({ ...row, run: place })),
);
const runName = (run) => Object.values(run.settings).filter(Boolean).join(", ") || run.name;
const hidden = new Map(DATA.keys.map((key) => [key, new Set()]));
// As with --where, a filter on a setting leaves out the runs that lack it.
const passes = (value, unticked) => !unticked.size || (value && !unticked.has(value));
const isKept = (row) => DATA.keys.every((key) => passes(valueOf(row, key), hidden.get(key)));
let order = { column: null, direction: 1 };

const column = (title, value, signed = false) => ({ title, value, signed });
const COLUMNS = [
  ...DATA.keys.map((key) => column(key, (row) => valueOf(row, key))),
  ...Object.entries(DATA.shown).map(([metric, name]) => column(name, (row) => row[metric])),
  column("samples", (row) => row.target_samples),
  column("verifier samples", (row) => row.verifier_samples),
  column("rows", (row) => row.questions),
  column("run", (row) => DATA.runs[row.run].name),
].filter((each) => ROWS.some((row) => each.value(row) != null));

function fillTable(section, rows, columns, head = (each) => element("th", {}, each.title)) {
  const line = (row) => element("tr", {}, ...columns.map((each) => cell(each.value(row), each.signed)));
  section.querySelector("thead").replaceChildren(element("tr", {}, ...columns.map(head)));
  section.querySelector("tbody").replaceChildren(...rows.map(line));
}

function cell(value, signed) {
  if (typeof value === "number") return element("td", {}, `${+value.toFixed(2)}`);
  if (!Array.isArray(value)) return element("td", signed ? { class: "quiet" } : {}, value ?? "");
  const [middle, ...ends] = value.map((n) => (signed && n >= 0 ? "+" : "") + n.toFixed(3));
  const verdict = !signed ? "" : value[1] > 0 ? "better" : value[2] < 0 ? "worse" : "";
  const interval = element("span", { class: "quiet" }, ends.length ? ` [${ends.join(", ")}]` : "");
  return element("td", {}, element("span", { class: verdict }, middle), interval);
}

function compare(first, second) {
  const [a, b] = [first, second].map((value) => (Array.isArray(value) ? value[0] : value));
  const [aIsNumber, bIsNumber] = [a, b].map((value) => Number.isFinite(+value) && value !== "");
  // Cells with no number stay at the end, whichever way the numbers go.
  if (aIsNumber !== bIsNumber) return aIsNumber ? -1 : 1;
  return order.direction * (aIsNumber ? a - b : `${a}`.localeCompare(`${b}`));
}

function shownRows() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  const rows = ROWS.filter((row) => {
    const run = DATA.runs[row.run];
    const pairs = Object.entries({ ...run.settings, method: row.method, run: run.name });
    const text = pairs.map((pair) => pair.join("=")).join(" ").toLowerCase();
    return isKept(row) && words.every((word) => text.includes(word));
  });
  if (!order.column) return rows;
  const values = new Map(rows.map((row) => [row, order.column.value(row)]));
  return rows.sort((a, b) => compare(values.get(a), values.get(b)));
}

function heading(each) {
  const button = element("button", {}, each.title);
  button.onclick = () => {
    const usual = Object.values(DATA.shown).includes(each.title) ? -1 : 1;
    order = { column: each, direction: order.column === each ? -order.direction : usual };
    drawRuns();
  };
  const sorted = { "aria-sort": order.direction > 0 ? "ascending" : "descending" };
  return element("th", order.column === each ? sorted : {}, button);
}

function charts(rows) {
  const byName = new Map();
  for (const { run: place, method } of rows) {
    const run = DATA.runs[place];
    for (const [name, curve] of Object.entries(run.curves)) {
      if (!byName.has(name)) byName.set(name, { ...curve, lines: new Map() });
      const isByMethod = run.rows.every((row) => row.method in curve.points);
      for (const series of isByMethod ? [method] : Object.keys(curve.points)) {
        const title = DATA.runs.length > 1 ? `${series}: ${runName(run)}` : series;
        byName.get(name).lines.set(run.name + series, { name: title, points: curve.points[series] });
      }
    }
  }
  return [...byName].map(([name, { x, y, lines }]) =>
    chart(name, x, y, [...lines.values()].slice(0, MOST_LINES)),
  );
}

function drawRuns() {
  const rows = shownRows();
  byId("count").textContent = rows.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${rows.length} rows` : "";
  fillTable(byId("runs"), rows.slice(0, MOST_ROWS), COLUMNS, heading);
  byId("curves").replaceChildren(...charts(rows.slice(0, MOST_ROWS)));
}

function drawCompared() {
  const where = [...hidden].flatMap(([key, values]) =>
    values.size ? DATA.values[key].filter((value) => !values.has(value)).map((value) => `${key}=${value}`) : [],
  );
  if (!byId("comparison").hidden) drawComparison(isKept, where);
}

function filterBy(key) {
  const boxes = DATA.values[key].map((value) => {
    const box = element("input", { type: "checkbox", checked: "", name: key, value });
    box.onchange = () => {
      hidden.get(key)[box.checked ? "delete" : "add"](value);
      drawCompared();
      drawRuns();
    };
    return element("label", {}, box, value);
  });
  return element("fieldset", {}, element("legend", {}, key), ...boxes);
}

const varying = DATA.keys.filter((key) => DATA.values[key].length > 1);
byId("filters").append(...varying.map(filterBy));
byId("comparison").hidden = !(varying.length && DATA.entries.length);
// The spread over seeds is seldom the question.
offer(byId("by"), [...varying.filter((key) => key !== "seed"), ...varying.filter((key) => key === "seed")]);
offer(byId("metric"), Object.keys(DATA.metrics));
for (const id of ["by", "baseline", "metric"]) byId(id).onchange = drawCompared;
byId("filter").oninput = drawRuns;
drawCompared();
drawRuns();
