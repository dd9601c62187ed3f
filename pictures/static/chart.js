// The picture of a network. Places, sizes and curves come from scene.py.

import { followGestures, moved, scales, viewOf, wholeView } from "./camera.js";
import { button, h } from "./dom.js";
import { labelSize, placeLabels } from "./labels.js";

const GLIDE = 260;
const REACH = 9;
const LABEL_FONT = 'system-ui, "Segoe UI", "Noto Sans", "Liberation Sans", sans-serif';
const STEP = 60;

function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const between = (from, to, share) => from + (to - from) * share;

/** `onpick` is given no id, one for a node, or two for a tie. */
export function networkChart(onpick) {
  const [lineLayer, dotLayer, labelLayer] = ["lines", "dots", "labels"].map(name => shape("g", { class: name }));
  const picture = shape("svg", { tabindex: 0, role: "img", "data-key": "picture", "font-family": LABEL_FONT }, lineLayer, dotLayer, labelLayer);
  const element = h(
    "div.chart",
    picture,
    h(
      "div.zoom",
      button("+", () => zoom(1.5), { "aria-label": "Zoom in", title: "Zoom in (+)" }),
      button("−", () => zoom(1 / 1.5), { "aria-label": "Zoom out", title: "Zoom out (−)" }),
      button("Reset", () => look([]), { "aria-label": "Reset the view", title: "Show it all (0)" }),
    ),
  );
  let dots = new Map();
  let lines = [];
  let whole = wholeView([[0, 0], [1, 1]]);
  let [view, goal] = [whole, whole];
  let room = { width: 0, height: 0 };
  // The ids that the view keeps to, until the user moves it.
  let followed = [];
  let hovered, frame;
  let covered = { x: 0, y: 0, width: 0, height: 0 };

  function draw(data) {
    const before = dots;
    dots = new Map(data.nodes.map(node => [node.id, dotOf(node, before.get(node.id))]));
    lines = data.ties.map(tie => lineOf(tie, data.of_names));
    for (const [id, dot] of before) if (!dots.has(id)) dot.circle.remove();
    for (const { circle } of dots.values()) if (!circle.parentNode) dotLayer.append(circle);
    labelLayer.replaceChildren(...[...dots.values()].map(dot => dot.label));
    lineLayer.replaceChildren(...lines.map(line => line.path));
    picture.setAttribute("aria-label", `${data.title}. ${data.caption} The arrow keys move the picture.`);
    const known = whole;
    if (data.bounds) whole = wholeView(data.bounds);
    if (![...dots.keys()].some(id => before.has(id))) [view, followed] = [whole, []];
    // Another layout is shown whole, wherever the user had moved the last.
    if (Math.abs(known.width / whole.width - 1) > 0.1) followed ??= [];
    goal = followed ? framed() : goal;
    glide();
  }

  function dotOf(node, before) {
    const size = Math.min(11.2 + node.radius / 4, 14.5);
    const rows = node.lines.map((line, row) => shape("tspan", { x: 0, y: `${1.1 * (row - (node.lines.length - 1) / 2) + 0.34}em` }, line));
    const circle = before?.circle ?? shape("circle", { "data-id": node.id });
    circle.style.setProperty("--colour", node.colour);
    const label = shape("text", { "font-size": size, "data-id": node.id }, ...rows);
    return { node, circle, label, size, now: before?.now ?? [...node.at, 0] };
  }

  function lineOf(tie, isOfNames) {
    const [a, b] = [dots.get(tie.source), dots.get(tie.target)];
    const isWithin = a.node.circle === b.node.circle;
    const path = shape("path", { class: isOfNames && !isWithin ? "loose" : "" });
    path.style.setProperty("--share", tie.share);
    if (isWithin) path.style.setProperty("--colour", a.node.colour);
    // From the straight line, so that the curve follows its ends as they glide.
    const bends = tie.controls.map((point, third) => point.map((own, axis) => own - between(a.node.at[axis], b.node.at[axis], (third + 1) / 3)));
    return { a, b, path, bends };
  }

  /** All but the `lit` ids fade. With one `chosen` their ties are lit, and with two the tie between them. */
  function light(lit, chosen = []) {
    for (const [id, dot] of dots) {
      Object.assign(dot, { isFaded: lit !== null && !lit.includes(id), isChosen: chosen.includes(id) });
      Object.assign(dot, labelSize(dot.node.lines, dot.size, LABEL_FONT, dot.isChosen));
      for (const own of [dot.circle, dot.label]) {
        own.classList.toggle("faded", dot.isFaded);
        own.classList.toggle("picked", dot.isChosen);
      }
    }
    for (const line of lines) {
      const isLit = chosen.length > 0 && line.a.isChosen + line.b.isChosen === chosen.length;
      line.isFaded = lit !== null && !isLit;
      line.path.classList.toggle("lit", isLit);
      line.path.classList.toggle("faded", line.isFaded);
    }
    paint();
  }

  function framed() {
    const points = followed.flatMap(id => (dots.has(id) ? [dots.get(id).node.at] : []));
    return points.length ? viewOf(points, whole, room) : whole;
  }

  function look(ids) {
    followed = ids;
    goal = framed();
    glide();
  }

  function zoom(factor) {
    [followed, goal] = [null, moved(goal, room, { factor })];
    glide();
  }

  function move(change) {
    followed = null;
    view = goal = moved(view, room, change);
    glide(0);
  }

  function glide(time = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE) {
    const [begun, from, starts] = [performance.now(), view, new Map([...dots.values()].map(dot => [dot, dot.now]))];
    const step = () => {
      const share = 1 - (1 - Math.min((performance.now() - begun) / time || 1, 1)) ** 3;
      view = Object.fromEntries(Object.keys(goal).map(key => [key, between(from[key], goal[key], share)]));
      for (const [dot, start] of starts) dot.now = [...dot.node.at, dot.node.radius].map((own, axis) => between(start[axis], own, share));
      paint();
      picture.classList.toggle("moving", share < 1);
      if (share < 1) frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(frame);
    picture.classList.add("moving");
    frame = requestAnimationFrame(step);
  }

  function paint() {
    const [across, down] = scales(view, room);
    const scale = Math.min(Math.max(Math.min(across, down) / Math.sqrt(Math.max(view.zoom, 1)), 0.55), 1.6);
    element.parentNode?.style.setProperty("--scale", scale.toFixed(2));
    picture.classList.toggle("zoomed", view.zoom > 1.05);
    for (const dot of dots.values()) {
      const [x, y, radius] = dot.now;
      Object.assign(dot, { x: (x - view.x) * across + room.width / 2, y: (y - view.y) * down + room.height / 2, r: radius * scale });
      for (const [name, value] of [["cx", dot.x], ["cy", dot.y], ["r", dot.r]]) dot.circle.setAttribute(name, value.toFixed(1));
    }
    for (const line of lines) {
      const { a, b } = line;
      const controls = line.bends.map(([x, y], third) => [between(a.x, b.x, (third + 1) / 3) + x * across, between(a.y, b.y, (third + 1) / 3) + y * down]);
      line.points = [[a.x, a.y], ...controls, [b.x, b.y]];
      line.path.setAttribute("d", `M${line.points[0]}C${line.points.slice(1).join(" ")}`);
    }
    const wanted = [...dots.values()].sort((a, b) => b.isChosen - a.isChosen || a.isFaded - b.isFaded);
    placeLabels(wanted, wanted.filter(dot => !dot.isFaded), room, covered).forEach((box, index) => {
      const dot = Object.assign(wanted[index], { box });
      dot.label.setAttribute("display", box ? "inline" : "none");
      if (box) dot.label.setAttribute("transform", `translate(${box.x.toFixed(1)} ${box.y.toFixed(1)})`);
    });
  }

  /** The node, or else the label or the line, that is at a point. */
  function under([x, y]) {
    const nearest = (items, distance, reach) =>
      items.map(item => [distance(item), item]).filter(([own]) => own < reach).sort(([a], [b]) => a - b)[0]?.[1];
    const all = [...dots.values()];
    const toDot = dot => Math.hypot(dot.x - x, dot.y - y) - dot.r;
    const toLine = ({ points }) => {
      let least = Infinity;
      const steps = Math.hypot(points[0][0] - points[3][0], points[0][1] - points[3][1]) / 4;
      for (let t = 0; t < 1; t += 1 / steps) {
        const at = axis => (1 - t) ** 3 * points[0][axis] + 3 * t * (1 - t) * between(points[1][axis], points[2][axis], t) + t ** 3 * points[3][axis];
        least = Math.min(least, (at(0) - x) ** 2 + (at(1) - y) ** 2);
      }
      return Math.sqrt(least);
    };
    return (
      nearest(all, toDot, REACH / 2) ??
      all.find(({ box }) => box && 2 * Math.abs(box.x - x) < box.width && 2 * Math.abs(box.y - y) < box.height) ??
      nearest(lines.filter(line => !line.isFaded), toLine, REACH)
    );
  }

  const endsOf = found => (found?.path ? [found.a, found.b].sort((a, b) => b.isChosen - a.isChosen) : found ? [found] : []);
  const tip = shape("title");
  picture.prepend(tip);
  followGestures(picture, {
    move,
    tap: point => onpick(...endsOf(under(point)).map(dot => dot.node.id)),
    hover(point) {
      const found = point && under(point);
      hovered?.classList.remove("hovered");
      hovered = found?.path ?? found?.circle;
      hovered?.classList.add("hovered");
      tip.textContent = endsOf(found).map(dot => dot.node.label).join(" and ");
      picture.style.cursor = found ? "pointer" : "";
    },
  });
  picture.addEventListener("keydown", event => {
    const by = { ArrowLeft: [STEP, 0], ArrowRight: [-STEP, 0], ArrowUp: [0, STEP], ArrowDown: [0, -STEP] }[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    move({ by });
  });
  new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.width) return;
    room = contentRect;
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = element.lastChild;
    covered = { x: offsetLeft + width / 2, y: offsetTop + height / 2, width, height };
    if (followed) goal = framed();
    paint();
    glide();
  }).observe(element);

  return { element, draw, light, look, zoom };
}
