// Line charts as SVG. Text only ever enters the page as a text node.
const DASHES = ["", "6 3"];
const MOST_LINES = COLOURS.length * DASHES.length;

function element(tag, attributes = {}, ...children) {
  const isSvg = ["svg", "g", "line", "polyline", "text", "title"].includes(tag);
  const node = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function axis(values, from, to) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((n) => n * power).find((n) => n >= rough);
  const first = Math.floor(least / step + 1e-9);
  const steps = Math.max(Math.ceil(most / step - 1e-9) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => +((first + i) * step).toPrecision(6)),
    place: (value) => from + ((value / step - first) / steps) * (to - from),
  };
}

function chart(name, xName, yName, lines) {
  const points = lines.flatMap((line) => line.points);
  const x = axis(points.map((point) => point[0]), 52, 400);
  const y = axis(points.map((point) => point[1]), 250, 10);
  const svg = element("svg", { viewBox: "0 0 416 290", role: "img", "aria-label": name });
  const write = (text, attributes) =>
    svg.append(element("text", { "text-anchor": "middle", ...attributes }, `${text}`.replaceAll("_", " ")));
  const rule = (x1, y1, x2, y2) => svg.append(element("line", { x1, y1, x2, y2, stroke: "#e4e4e4" }));
  for (const tick of x.ticks) {
    rule(x.place(tick), 10, x.place(tick), 250);
    write(tick, { x: x.place(tick), y: 265 });
  }
  for (const tick of y.ticks) {
    rule(52, y.place(tick), 400, y.place(tick));
    write(tick, { x: 46, y: y.place(tick) + 4, "text-anchor": "end" });
  }
  write(xName, { x: 226, y: 283 });
  write(yName, { x: -130, y: 12, transform: "rotate(-90)" });

  const legend = element("ul", { class: "legend" });
  lines.forEach((line, i) => {
    const look = {
      fill: "none",
      stroke: COLOURS[i % COLOURS.length],
      "stroke-width": 1.8,
      "stroke-dasharray": DASHES[Math.floor(i / COLOURS.length)],
    };
    const path = line.points.map(([across, up]) => `${x.place(across)},${y.place(up)}`).join(" ");
    svg.append(element("polyline", { points: path, ...look }, element("title", {}, line.name)));
    const sample = element("svg", { width: 24, height: 8 }, element("polyline", { points: "0,4 24,4", ...look }));
    legend.append(element("li", {}, sample, line.name));
  });
  return element("figure", {}, element("figcaption", {}, name), svg, legend);
}
