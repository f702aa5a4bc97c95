// The main table, by the rules of main_table.py.
const placeOf = (entry, keys) => JSON.stringify(keys.map((key) => valueOf(entry, key)));
const average = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const areAlike = (lists) => distinct(lists.map((list) => JSON.stringify(distinct(list).sort()))).length < 2;

function inOrder(places, keys) {
  const gaps = (a, b) => keys.map((key, n) => DATA.values[key].indexOf(a[n]) - DATA.values[key].indexOf(b[n]));
  const sorted = distinct(places).map((place) => JSON.parse(place));
  return sorted.sort((a, b) => gaps(a, b).find(Boolean) ?? 0).map((values) => JSON.stringify(values));
}

function combinationsOf(entries, keys) {
  const found = distinct(entries.map((entry) => placeOf(entry, keys)));
  const values = keys.map((key) => distinct(entries.map((entry) => valueOf(entry, key))));
  if (values.some((each) => each.length === found.length)) return inOrder(found, keys);
  const every = values.reduce((starts, each) => starts.flatMap((start) => each.map((value) => [...start, value])), [[]]);
  return inOrder(every.map((each) => JSON.stringify(each)), keys);
}

function tableCell(used, metric) {
  const own = (entry) => replicates(entry, metric, entry.set);
  const figures = meanOf(used.map(own));
  if (Number.isNaN(figures[0])) return null;
  const isSeeded = DATA.keys.includes("seed") && !used.some((entry) => entry.unseeded);
  const seeds = isSeeded ? [...grouped(used, (entry) => valueOf(entry, "seed"))] : [];
  const isEven = areAlike(seeds.map(([, each]) => each.map((entry) => othersOf(entry, "seed"))));
  const bySeed = new Map(isEven ? seeds.map(([seed, each]) => [seed, average(each.map((e) => own(e)[0]))]) : []);
  return { used, figures, bySeed };
}

function meanCell(cells) {
  if (!cells.length || cells.includes(null)) return null;
  const seeds = areAlike(cells.map((each) => [...each.bySeed.keys()])) ? [...cells[0].bySeed.keys()] : [];
  const bySeed = new Map(seeds.map((seed) => [seed, average(cells.map((each) => each.bySeed.get(seed)))]));
  return { used: [], figures: meanOf(cells.map((each) => each.figures)), bySeed };
}

function deviation({ bySeed }) {
  const values = [...bySeed.values()];
  if (distinct(values).length < 2) return null;
  const squares = values.map((value) => (value - average(values)) ** 2);
  return Math.sqrt((average(squares) * values.length) / (values.length - 1));
}

function markRivals(cells) {
  if (cells.length < 2) return;
  const best = cells.reduce((a, b) => (b.figures[0] > a.figures[0] ? b : a));
  for (const each of cells) {
    if (each.figures[0].toFixed(3) === best.figures[0].toFixed(3)) each.mark = "best";
    else if (estimate([each.figures], [best.figures])[2] > -DATA.tolerance) each.mark = "close";
  }
}

function cellText(each) {
  if (!each) return element("span", { class: "quiet" }, "missing");
  const spread = deviation(each);
  const value = element("span", { class: each.mark ?? "" }, (+each.figures[0].toFixed(3)).toFixed(3));
  return element("span", {}, value, element("span", { class: "quiet" }, spread ? ` ± ${spread.toFixed(3)}` : ""));
}

function mainNotes(lines, combinations, rivals, shown) {
  const all = lines.flatMap((line) => line.cells);
  const cells = all.filter((each) => each?.used.length);
  const used = cells.flatMap((each) => each.used);
  const varied = DATA.keys.filter((key) => ![...shown, "method", "origin"].includes(key) && valuesIn(used, key).length > 1);
  const averaged = varied.filter((key) => cells.some((each) => valuesIn(each.used, key).length > 1));
  const differing = varied.filter((key) => !averaged.includes(key));
  const name = (key) => (key === "seed" && used.every((entry) => entry.unseeded) ? "repeat" : key);
  const listed = (entries, keys) => keys.map((key) => `${name(key)} (${valuesIn(entries, key).join(", ")})`).join(" and ");
  const partial = combinations.flatMap((place, n) => {
    const own = lines.flatMap((line) => line.cells[n]?.used ?? []);
    const fewer = averaged.filter((key) => valuesIn(own, key).length && valuesIn(own, key).length < valuesIn(used, key).length);
    return fewer.length ? [`The column ${JSON.parse(place).join(", ")} has only ${listed(own, fewer)}.`] : [];
  });
  const holds = {
    uneven: !areAlike(cells.map((each) => each.used.map((entry) => placeOf(entry, averaged)))),
    deviation: all.some((each) => each && deviation(each)),
    repeats: averaged.includes("seed") && used.some((entry) => entry.unseeded),
    questions: !rivals.every((column) => areAlike(column.map((each) => each.used.map((entry) => entry.set)))),
    missing: all.includes(null),
    origins: shown.includes("origin"),
  };
  return [
    ...(averaged.length ? [`Means over ${listed(used, averaged)}.`] : []),
    ...partial,
    ...Object.keys(holds).filter((note) => holds[note]).map((note) => DATA.main_notes[note]),
    ...(differing.length ? [`The cells also differ in ${differing.join(", ")}.`] : []),
  ];
}

function chosenColumns(key) {
  const wanted = view.has("across") ? view.getAll("across").filter(Boolean) : ["dataset", "dataset.path", "target"];
  if (view.has("across")) for (const each of wanted) if (!VARYING.includes(each)) sayUnknown("across", each);
  const across = VARYING.filter((each) => each !== key && wanted.includes(each));
  for (const box of byId("across").querySelectorAll("input")) {
    [box.checked, box.disabled] = [across.includes(box.value), box.value === key];
  }
  return across;
}

function drawMainTable(metric) {
  const key = choose("rows", distinct(["method", ...VARYING]));
  const across = chosenColumns(key);
  const entries = DATA.entries.filter((e) => across.length && isKept(e) && e.replicates[metric] && valueOf(e, key));
  const values = valuesIn(entries, key);
  const parts = [...grouped(entries, (entry) => placeOf(entry, across)).values()];
  const rows = parts.flatMap((part) => comparedRows(part, key, values, values[0], metric));
  const origin = entries.some((entry) => originOf(entry, key)) ? ["origin"] : [];
  const labels = distinct(["method", key, ...origin]).filter((each) => !across.includes(each));
  const firsts = rows.map((row) => row.used[0]);
  const cells = new Map(rows.map(({ used }) => [placeOf(used[0], labels) + placeOf(used[0], across), tableCell(used, metric)]));
  const combinations = rows.length ? combinationsOf(firsts, across) : [];
  const lines = inOrder(firsts.map((entry) => placeOf(entry, labels)), labels).map((place) => ({
    names: JSON.parse(place),
    cells: combinations.map((combination) => cells.get(place + combination) ?? null),
  }));
  const titles = combinations.map((place) => JSON.parse(place).map((value) => value || "none").join("\n"));
  const filled = [...titles.keys()].filter((n) => lines.some((line) => line.cells[n]));
  if (filled.length > 1) {
    titles.push(filled.length < titles.length ? `Mean of ${filled.length}` : "Mean");
    for (const line of lines) line.cells.push(meanCell(filled.map((n) => line.cells[n])));
  }
  const isByMethod = key !== "method" && labels.includes("method");
  const rivals = [...grouped(lines, (line) => isByMethod && line.names[0]).values()].flatMap((group) =>
    titles.map((_, n) => group.map((line) => line.cells[n]).filter(Boolean)),
  );
  rivals.forEach(markRivals);

  fillTable(byId("main"), lines, [
    ...(lines.length ? labels : []).map((label, n) => column(label, (line) => line.names[n])),
    ...titles.map((title, n) => column(title, (line) => cellText(line.cells[n]))),
  ]);
  const empty = across.length ? "No run passes the filters." : "Tick the settings that should give the columns.";
  const scope = isByMethod ? " and method" : "";
  const legend = `${DATA.metrics[metric]}. The best of each column${scope} is bold. A value is underlined if ${DATA.main_notes.close}`;
  byId("main-about").textContent = lines.length
    ? [legend, ...mainNotes(lines, combinations, rivals, [...labels, ...across])].join(" ")
    : empty;
  // This table has no gains, so only the runs that it leaves out need naming.
  const leftOut = warnings(entries, rows, key).filter((each) => each.textContent.startsWith(DATA.faults.left_out));
  byId("main-warnings").replaceChildren(...leftOut);
  const options = [["by", key], ...across.map((each) => ["across", each]), ["baseline", values[0]], ["metric", metric]];
  showCommand("main-command", lines.length > 0 && options, "main_table.tex");
}
