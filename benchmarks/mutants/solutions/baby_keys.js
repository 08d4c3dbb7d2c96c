// Baby shark: a set of the cells seen, and each fish ranked by one packed number.
const n = input[0];
const dr = [-1, 0, 0, 1];
const dc = [0, -1, 1, 0];
const sea = input.slice(1);
let shark = sea.indexOf(9);
let size = 2;
let eaten = 0;
let time = 0;
sea[shark] = 0;
function key(r, c) {
  return r * 20 + c;
}
function rank(steps, r, c) {
  return steps * 400 + r * 20 + c;
}
while (true) {
  const row = Math.floor(shark / n);
  const col = shark % n;
  const seen = new Set([key(row, col)]);
  const queue = [[0, row, col]];
  let best = null;
  while (queue.length > 0) {
    const [steps, r, c] = queue.shift();
    if (sea[r * n + c] > 0 && sea[r * n + c] < size) {
      const order = rank(steps, r, c);
      if (best === null || order < best.order) {
        best = { order, steps, cell: r * n + c };
      }
    }
    for (let d = 3; d >= 0; d--) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr >= 0 && nr < n && nc >= 0 && nc < n && sea[nr * n + nc] <= size) {
        if (!seen.has(key(nr, nc))) {
          seen.add(key(nr, nc));
          queue.push([steps + 1, nr, nc]);
        }
      }
    }
  }
  if (best === null) {
    return time;
  }
  shark = best.cell;
  sea[shark] = 0;
  time += best.steps;
  eaten += 1;
  if (eaten === size) {
    size += 1;
    eaten = 0;
  }
}
