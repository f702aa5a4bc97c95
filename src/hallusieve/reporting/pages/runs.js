// The table of runs: sorting, filtering, and paired differences from a baseline.
const [filter, baselineRun, baselineMethod] = ["filter", "baseline-run", "baseline-method"].map(
  (id) => document.getElementById(id),
);
const ROWS = DATA.runs.flatMap((run) =>
  (run.rows.length ? run.rows : [{ method: "" }]).map((row) => ({ ...row, run })),
);
const SETTINGS = Object.keys(DATA.runs[0]?.settings ?? {});
const METHODS = [...new Set(ROWS.filter((row) => row.resamples).map((row) => row.method))];
const runName = (run) => Object.values(run.settings).filter(Boolean).join(", ") || run.name;
let order = { column: null, direction: 1 };

function quantile(sorted, level) {
  const place = level * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

function difference(row, metric) {
  const run = DATA.runs[baselineRun.value] ?? row.run;
  const method = baselineMethod.value || row.method;
  const baseline = ROWS.find((other) => other.run === run && other.method === method);
  if (!row.resamples || !baseline?.resamples) return "";
  if (baseline === row) return "baseline";
  if (baseline.paired_on !== row.paired_on) return "other questions";
  const theirs = baseline.resamples[metric];
  const [value, ...resampled] = row.resamples[metric].flatMap((ours, i) =>
    ours === null || theirs[i] === null ? [] : [(ours - theirs[i]) / DATA.scale],
  );
  resampled.sort((a, b) => a - b);
  return [value, quantile(resampled, 0.025), quantile(resampled, 0.975)];
}

const column = (title, value, signed = false) => ({ title, value, signed });
const COLUMNS = [
  ...SETTINGS.map((key) => column(key, (row) => row.run.settings[key])),
  column("method", (row) => row.method),
  column("AUROC", (row) => row.auroc),
  column("AUROC − baseline", (row) => difference(row, "auroc"), true),
  column("AURAC", (row) => row.aurac),
  column("AURAC − baseline", (row) => difference(row, "aurac"), true),
  column("F1", (row) => row.f1),
  column("samples", (row) => row.target_samples),
  column("verifier samples", (row) => row.verifier_samples),
  column("rows", (row) => row.questions),
  column("run", (row) => row.run.name),
].filter((each) => ROWS.some((row) => (each.signed ? row.resamples : each.value(row) != null)));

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
  const words = filter.value.toLowerCase().split(/\s+/);
  const rows = ROWS.filter((row) => {
    const pairs = Object.entries({ ...row.run.settings, method: row.method, run: row.run.name });
    const text = pairs.map((pair) => pair.join("=")).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  if (!order.column) return rows;
  const values = new Map(rows.map((row) => [row, order.column.value(row)]));
  return rows.sort((a, b) => compare(values.get(a), values.get(b)));
}

function heading(each) {
  const button = element("button", {}, each.title);
  button.onclick = () => {
    const usual = /^(AUR|F1)/.test(each.title) ? -1 : 1;
    order = { column: each, direction: order.column === each ? -order.direction : usual };
    draw();
  };
  const sorted = { "aria-sort": order.direction > 0 ? "ascending" : "descending" };
  return element("th", order.column === each ? sorted : {}, button);
}

function charts(rows) {
  const byName = new Map();
  for (const { run, method } of rows) {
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

function draw() {
  const rows = shownRows();
  const line = (row) => element("tr", {}, ...COLUMNS.map((each) => cell(each.value(row), each.signed)));
  document.querySelector("thead").replaceChildren(element("tr", {}, ...COLUMNS.map(heading)));
  document.querySelector("tbody").replaceChildren(...rows.map(line));
  document.getElementById("curves").replaceChildren(...charts(rows));
}

const option = (value, text) => element("option", { value }, text);
baselineRun.append(option("", "each row's own"), ...DATA.runs.map((run, i) => option(i, runName(run))));
baselineMethod.append(option("", "each row's own"), ...METHODS.map((name) => option(name, name)));
if (DATA.runs.every((run) => run.rows.length < 2)) baselineRun.value = 0;
if (METHODS.length > 1) baselineMethod.value = METHODS[0];
filter.oninput = baselineRun.onchange = baselineMethod.onchange = draw;
draw();
