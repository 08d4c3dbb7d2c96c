// Adult shark: a list of the sharks that remain, and the second in which each scent is gone.
const n = input[0];
const m = input[1];
const k = input[2];
const dr = [0, -1, 1, 0, 0];
const dc = [0, 0, 0, -1, 1];
const owner = new Int32Array(n * n);
const gone = new Int32Array(n * n);
let sharks = [];
let time = 0;
for (let at = 0; at < n * n; at++) {
  const id = input[3 + at];
  if (id > 0) {
    sharks[id - 1] = { id, row: Math.floor(at / n), col: at % n, way: input[2 + n * n + id] };
    owner[at] = id;
    gone[at] = k;
  }
}
while (sharks.length > 1 && time < 1000) {
  const moved = [];
  for (const shark of sharks) {
    const start = 3 + n * n + m + 16 * (shark.id - 1) + 4 * (shark.way - 1);
    let best = null;
    for (let i = 0; i < 4; i++) {
      const way = input[start + i];
      const row = shark.row + dr[way];
      const col = shark.col + dc[way];
      if (row >= 0 && row < n && col >= 0 && col < n) {
        if (gone[row * n + col] <= time) {
          best = { id: shark.id, row, col, way };
          break;
        }
        if (best === null && owner[row * n + col] === shark.id) {
          best = { id: shark.id, row, col, way };
        }
      }
    }
    moved.push(best);
  }
  time++;
  sharks = [];
  for (const shark of moved) {
    const at = shark.row * n + shark.col;
    if (gone[at] < time + k) {
      owner[at] = shark.id;
      gone[at] = time + k;
      sharks.push(shark);
    }
  }
}
return sharks.length === 1 ? time : -1;
