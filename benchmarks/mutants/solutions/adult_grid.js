// Adult shark: a new grid of sharks every second, and scents that count down.
const n = input[0];
const m = input[1];
const k = input[2];
const dr = [-1, 1, 0, 0];
const dc = [0, 0, -1, 1];
const owner = new Int32Array(400);
const left = new Int32Array(400);
const facing = new Int32Array(401);
let sea = new Int32Array(400);
let count = m;
for (let i = 0; i < n; i++) {
  for (let j = 0; j < n; j++) {
    sea[i * 20 + j] = input[3 + i * n + j];
  }
}
for (let i = 1; i <= m; i++) {
  facing[i] = input[2 + n * n + i] - 1;
}
function choose(shark, r, c, wanted) {
  for (let i = 0; i < 4; i++) {
    const d = input[3 + n * n + m + (shark - 1) * 16 + facing[shark] * 4 + i] - 1;
    const nr = r + dr[d];
    const nc = c + dc[d];
    if (nr < 0 || nc < 0 || nr >= n || nc >= n) {
      continue;
    }
    if (owner[nr * 20 + nc] === wanted) {
      facing[shark] = d;
      return nr * 20 + nc;
    }
  }
  return -1;
}
for (let time = 1; time <= 1000; time++) {
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const at = i * 20 + j;
      left[at] -= 1;
      if (left[at] === 0) {
        owner[at] = 0;
      }
      if (sea[at] > 0) {
        owner[at] = sea[at];
        left[at] = k;
      }
    }
  }
  const fresh = new Int32Array(400);
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      const shark = sea[r * 20 + c];
      if (shark === 0) {
        continue;
      }
      let to = choose(shark, r, c, 0);
      if (to === -1) {
        to = choose(shark, r, c, shark);
      }
      if (fresh[to] !== 0) {
        count -= 1;
      }
      if (fresh[to] === 0 || shark < fresh[to]) {
        fresh[to] = shark;
      }
    }
  }
  sea = fresh;
  if (count === 1) {
    return time;
  }
}
return -1;
