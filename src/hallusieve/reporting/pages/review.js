// Which rows are listed is in the page's address. Only one page of them is ever in the document.
const PAGE_SIZE = 20;
const CONTROLS = ["filter", "show", "verdict", "kind"];
const SHOWN = {
  flagged: (card) => card.flag === true,
  passed: (card) => card.flag === false,
  unscored: (card) => card.doubt === undefined,
};
let view, listed, lowerTexts;
// The cursor: a place in `listed`, and one among that row's spans, or -1 for the whole answer.
let at = 0;
let spanAt = -1;

const isSample = () => view.get("order") === "random";
const pageOf = (place) => Math.floor(place / PAGE_SIZE);
const cardAt = (place) => byId("cards").children[place % PAGE_SIZE];
const sampleSoFar = () => SHUFFLED.slice(0, drawnRows().length + 1);

function holdsAny(value, hits) {
  if (typeof value === "string") return hits[value];
  return value !== null && typeof value === "object" && Object.values(value).some((item) => holdsAny(item, hits));
}

function filteredRows() {
  const [filter, show, verdict, kind] = CONTROLS.map((id) => byId(id).value);
  const tests = [];
  if (show) tests.push(SHOWN[show]);
  if (verdict) tests.push((_, row) => DATA.keys[row] && (verdictOf(row).answer ?? "none") === verdict);
  if (kind) tests.push((_, row) => spansOf(row).some((span) => DATA.texts[span.kind] === kind));
  if (view.has("by")) tests.push((card) => DATA.texts[card.by[view.get("by")]] === view.get("value"));
  for (const word of filter.toLowerCase().split(/\s+/).filter(Boolean)) {
    lowerTexts ??= DATA.texts.map((text) => text.toLowerCase());
    const hits = lowerTexts.map((text) => text.includes(word));
    tests.push((card) => holdsAny(card, hits));
  }
  return ROWS.filter((row) => tests.every((test) => test(DATA.cards[row], row)));
}

function describeList() {
  if (isSample()) return ["Each verdict draws the next row. Only these rows can calibrate, so judge each one that you can."];
  const count = `${listed.length} of ${ROWS.length} rows`;
  if (!view.has("by")) return [`${count}.`];
  const where = `${DATA.by[view.get("by")]} is ${view.get("value")}`;
  return [`${count}, where `, isolated(where), ". ", element("a", { href: "#" }, "Show all")];
}

function readView() {
  view = new URLSearchParams(location.hash.slice(1));
  for (const id of CONTROLS) byId(id).value = view.get(id) ?? "";
  listRows();
}

// The list stays as it is while the reader marks, so that no row moves away under the cursor.
function listRows() {
  listed = isSample() ? sampleSoFar() : filteredRows();
  at = isSample() ? Math.max(listed.length - 1, 0) : 0;
  spanAt = -1;
  byId("filters").hidden = isSample();
  byId("browse").setAttribute("aria-current", !isSample());
  byId("sample").setAttribute("aria-current", isSample());
  byId("about").replaceChildren(...describeList());
  drawPage();
}

function drawPage() {
  const [page, pages] = [pageOf(at), Math.max(Math.ceil(listed.length / PAGE_SIZE), 1)];
  byId("cards").replaceChildren(...listed.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(article));
  for (const card of byId("cards").children) revealEvidence(card.querySelector(".evidence"));
  Object.assign(byId("page"), { value: page + 1, max: pages });
  byId("pages").textContent = pages;
  byId("earlier").disabled = page === 0;
  byId("later").disabled = page === pages - 1;
  showVerdicts();
  showCursor();
}

function showVerdicts() {
  [...byId("cards").children].forEach((node, place) => showVerdict(node, listed[pageOf(at) * PAGE_SIZE + place]));
  const count = (rows, verdict) => rows.filter((row) => verdictOf(row).answer === verdict).length;
  const [drawn, labelled] = [drawnRows(), SHUFFLED.filter(isLabelled).length];
  const [right, wrong] = [count(drawn, "right"), count(drawn, "wrong")];
  byId("tally").textContent = `Random: ${right} right, ${wrong} wrong. Picked: ${labelled - right - wrong}.`;
  byId("download").disabled = !labelled;
}

function showCursor() {
  for (const node of document.querySelectorAll(".current")) node.classList.remove("current");
  const card = cardAt(at);
  if (!card) return;
  const parts = card.querySelectorAll(`[data-span="${spanAt}"], [data-spans~="${spanAt}"]`);
  for (const node of [card, ...parts]) node.classList.add("current");
  revealEvidence(card.querySelector(".evidence.current"));
}

function moveTo(place, span = -1) {
  if (!listed.length) return;
  const page = pageOf(at);
  at = Math.min(Math.max(place, 0), listed.length - 1);
  spanAt = span < spansOf(listed[at]).length ? Math.max(span, -1) : -1;
  if (pageOf(at) === page) showCursor();
  else drawPage();
  const node = cardAt(at).querySelector(".span.current") ?? cardAt(at);
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "nearest" });
}

function judge(verdict) {
  const row = listed[at];
  if (!DATA.keys[row]) return;
  setVerdict(row, spansOf(row)[spanAt], verdict);
  const drawn = isSample() ? sampleSoFar() : listed;
  if (drawn.length === listed.length) return showVerdicts();
  listed = drawn;
  drawPage();
}

function judgeAndGoOn(verdict) {
  judge(verdict);
  if (spanAt >= 0) moveTo(at, spanAt + 1);
  else moveTo(isSample() ? listed.length - 1 : at + 1);
}

const KEYS = {
  j: () => moveTo(at + 1),
  k: () => moveTo(at - 1),
  n: () => moveTo(at, spanAt + 1),
  p: () => moveTo(at, spanAt - 1),
  r: () => judgeAndGoOn("right"),
  w: () => judgeAndGoOn("wrong"),
  u: () => judgeAndGoOn("unsure"),
  x: () => judge(undefined),
  "/": () => byId("filter").focus(),
};

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A list that was just used keeps the focus, and must not take w or r for the start of an option.
  if (event.target.matches("input")) {
    if (event.key === "Enter" && event.target.id === "filter") moveTo(at);
    return;
  }
  // A key that is held down must not judge rows that nobody read.
  if (!Object.hasOwn(KEYS, event.key) || (event.repeat && "rwu".includes(event.key))) return;
  event.preventDefault();
  KEYS[event.key]();
};

byId("cards").onclick = ({ target }) => {
  const card = target.closest("article");
  if (!card) return;
  at = pageOf(at) * PAGE_SIZE + [...byId("cards").children].indexOf(card);
  spanAt = Number(target.closest(".span")?.dataset.span ?? -1);
  showCursor();
  if (target.matches("button")) judge(target.ariaPressed === "true" ? undefined : target.value);
};

for (const id of CONTROLS) {
  byId(id)[id === "filter" ? "oninput" : "onchange"] = () => {
    view.set(id, byId(id).value);
    history.replaceState(null, "", `#${view}`);
    listRows();
  };
}
byId("page").onchange = () => moveTo((Math.round(byId("page").value) - 1) * PAGE_SIZE);
byId("earlier").onclick = () => moveTo((pageOf(at) - 1) * PAGE_SIZE);
byId("later").onclick = () => moveTo((pageOf(at) + 1) * PAGE_SIZE);
byId("download").onclick = downloadVerdicts;
window.onhashchange = () => {
  readView();
  byId("review").scrollIntoView();
  if (isSample()) moveTo(at);
};
window.onstorage = () => {
  loadVerdicts();
  showVerdicts();
};
loadVerdicts();
readView();
if (isSample()) moveTo(at);
