// Baby shark: fill a table of distances with a queue, then scan it in reading order.
const n = input[0];
const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];
const sea = new Int32Array(400);
const dist = new Int32Array(400);
const rows = new Int32Array(400);
const cols = new Int32Array(400);
let row = 0;
let col = 0;
let size = 2;
let eaten = 0;
let time = 0;
for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    sea[i * 20 + j] = input[1 + i * n + j];
    if (sea[i * 20 + j] === 9) {
      row = i;
      col = j;
      sea[i * 20 + j] = 0;
    }
  }
}
while (true) {
  dist.fill(-1);
  dist[row * 20 + col] = 0;
  rows[0] = row;
  cols[0] = col;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    const r = rows[head];
    const c = cols[head];
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d];
      const nc = c + dc[d];
      if (nr < 0 || nc < 0 || nr >= n || nc >= n) {
        continue;
      }
      if (dist[nr * 20 + nc] !== -1 || sea[nr * 20 + nc] > size) {
        continue;
      }
      dist[nr * 20 + nc] = dist[r * 20 + c] + 1;
      rows[tail] = nr;
      cols[tail] = nc;
      tail++;
    }
  }
  let least = 400;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const at = i * 20 + j;
      if (dist[at] !== -1 && sea[at] > 0 && sea[at] < size && dist[at] < least) {
        least = dist[at];
        row = i;
        col = j;
      }
    }
  }
  if (least === 400) {
    break;
  }
  time += least;
  sea[row * 20 + col] = 0;
  eaten++;
  if (eaten === size) {
    size++;
    eaten = 0;
  }
}
return time;
