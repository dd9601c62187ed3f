// Labels keep a size that can be read. Where not all fit, the leading ones are written, and zooming shows the rest.

const LEADING = 1.1;
// Right and down from the node, the best first.
const SIDES = [[0, 1], [0, -1], [1, 0], [-1, 0], ...[0.4, 0.8].flatMap(own => [[own, 1], [-own, 1], [own, -1], [-own, -1]])];
const ruler = document.createElement("canvas").getContext("2d");

export function labelSize(lines, size, family, isBold) {
  ruler.font = `${isBold ? 600 : 400} ${size}px ${family}`;
  return { width: Math.max(0, ...lines.map(line => ruler.measureText(line).width)) + 5, height: lines.length * size * LEADING + 1 };
}

/**
 * For each of the `wanted` spots {x, y, r, width, height}, the centre of its label, or null.
 * No label lies on another or in the `covered` box, nor, if that can be helped, on one of the `spots`.
 */
export function placeLabels(wanted, spots, room, covered) {
  const taken = [covered];
  const meets = (a, b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
  const discs = spots.map(({ x, y, r }) => ({ x, y, r, width: 1.7 * r, height: 1.7 * r }));
  return wanted.map(({ x, y, r, width, height }) => {
    if (x < 0 || y < 0 || x > room.width || y > room.height) return null;
    const [across, down] = [r + width / 2 + 1, r + height / 2 + 1];
    const sides = SIDES
      .map(([right, below]) => ({ x: Math.min(Math.max(x + right * across, width / 2), room.width - width / 2), y: y + below * down, width, height }))
      .filter(box => box.y > height / 2 && box.y < room.height - height / 2 && !taken.some(other => meets(box, other)));
    const clears = least => box => !discs.some(disc => disc.r >= least && meets(box, disc));
    // A label may cover a smaller node, rather than go unwritten.
    const box = sides.find(clears(0)) ?? sides.find(clears(0.6 * r)) ?? (taken.length < 12 ? sides.find(clears(r + 0.01)) : null);
    if (box) taken.push(box);
    return box ?? null;
  });
}
