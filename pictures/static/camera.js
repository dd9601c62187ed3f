// Which part of the picture is in view, and moving it by mouse, wheel and fingers.

const EDGE = { x: 14, y: 22 };
const MOST_STRETCH = 1.5;
const MOST_SCALE = 2.4;
const MOST_ZOOM = 12;
const SLIP = 5;

/** A view is {x, y, zoom, width, height}: its centre, and the extent of the picture, which fills it at zoom 1. */
export function wholeView([[left, top], [right, bottom]]) {
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom: 1, width: right - left, height: bottom - top };
}

/** Pixels to a unit, across and down. The picture is stretched a little to the shape of its room. */
export function scales(view, room) {
  const x = Math.min(Math.max(room.width - 2 * EDGE.x, 1) / view.width, MOST_SCALE);
  const y = Math.min(Math.max(room.height - 2 * EDGE.y, 1) / view.height, MOST_SCALE);
  return [Math.min(x, y * MOST_STRETCH) * view.zoom, Math.min(y, x * MOST_STRETCH) * view.zoom];
}

export function viewOf(points, whole, room) {
  const [across, down] = [0, 1].map(axis => points.map(point => point[axis]));
  const own = wholeView([[Math.min(...across), Math.min(...down)], [Math.max(...across), Math.max(...down)]]);
  const [x, y] = scales(whole, room);
  const zoom = Math.min((room.width - 130) / (own.width * x), (room.height - 130) / (own.height * y), Math.max(2.2 / x, 1.3));
  return zoom > 1.05 ? { ...whole, x: own.x, y: own.y, zoom } : whole;
}

/** Zoomed about a point of the room, and then moved by some pixels. */
export function moved(view, room, { factor = 1, about = [room.width / 2, room.height / 2], by = [0, 0] }) {
  const zoom = Math.min(Math.max(view.zoom * factor, 0.7), MOST_ZOOM);
  const [before, after] = [scales(view, room), scales({ ...view, zoom }, room)];
  const shift = (axis, size) => (about[axis] - size / 2) / before[axis] - (about[axis] + by[axis] - size / 2) / after[axis];
  return { ...view, zoom, x: view.x + shift(0, room.width), y: view.y + shift(1, room.height) };
}

/** `move` is given what `moved` takes; `tap` and `hover` are given a point. */
export function followGestures(element, { move, tap, hover }) {
  const down = new Map();
  let travelled = 0;
  const pointOf = event => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  element.addEventListener("pointerdown", event => {
    if (event.button) return;
    travelled = down.size ? Infinity : 0;
    down.set(event.pointerId, pointOf(event));
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", event => {
    const [from, to] = [down.get(event.pointerId), pointOf(event)];
    if (!from) return hover(to);
    down.set(event.pointerId, to);
    travelled += apart(from, to);
    const [, other] = [...down].find(([id]) => id !== event.pointerId) ?? [];
    if (other) move({ factor: apart(to, other) / (apart(from, other) || 1), about: other });
    else if (travelled > SLIP) move({ by: [to[0] - from[0], to[1] - from[1]] });
  });
  element.addEventListener("pointerup", event => down.delete(event.pointerId) && travelled <= SLIP && tap(pointOf(event)));
  element.addEventListener("pointercancel", event => down.delete(event.pointerId));
  element.addEventListener("pointerleave", () => hover(null));
  element.addEventListener("wheel", event => {
    event.preventDefault();
    move({ factor: Math.exp(-event.deltaY * (event.ctrlKey || event.deltaMode ? 0.01 : 0.002)), about: pointOf(event) });
  }, { passive: false });
}
