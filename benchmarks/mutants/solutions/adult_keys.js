// Adult shark: maps of the scents and of the arrivals, each under a packed cell.
const n = input[0];
const m = input[1];
const k = input[2];
const dr = [0, -1, 1, 0, 0];
const dc = [0, 0, 0, -1, 1];
const scents = new Map();
let sharks = [];
function key(r, c) {
  return r * 20 + c;
}
for (let r = 0; r < n; r++) {
  for (let c = 0; c < n; c++) {
    const id = input[3 + r * n + c];
    if (id !== 0) {
      sharks.push({ id, r, c, way: input[2 + n * n + id] });
    }
  }
}
function step(shark, time) {
  const start = n * n + m + 16 * shark.id + 4 * shark.way - 17;
  let back = null;
  for (const way of input.slice(start, start + 4)) {
    const r = shark.r + dr[way];
    const c = shark.c + dc[way];
    if (r >= 0 && r < n && c >= 0 && c < n) {
      const scent = scents.get(key(r, c));
      if (!scent || time - scent.time > k) {
        return { id: shark.id, r, c, way };
      }
      if (!back && scent.id === shark.id) {
        back = { id: shark.id, r, c, way };
      }
    }
  }
  return back;
}
for (let time = 0; time < 1000; time++) {
  for (const shark of sharks) {
    scents.set(key(shark.r, shark.c), { id: shark.id, time });
  }
  const arrivals = new Map();
  for (const shark of sharks) {
    const { id, r, c, way } = step(shark, time + 1);
    const at = r * 20 + c;
    const other = arrivals.get(at);
    if (!other || id < other.id) {
      arrivals.set(at, { id, r, c, way });
    }
  }
  sharks = [...arrivals.values()];
  if (sharks.length === 1) {
    return time + 1;
  }
}
return -1;
