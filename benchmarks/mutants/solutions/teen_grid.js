// Teen shark: grids of numbers and directions, copied for each call, and a global best.
const dr = [-1, -1, 0, 1, 1, 1, 0, -1];
const dc = [0, -1, -1, -1, 0, 1, 1, 1];
let best = 0;
function move(fish, ways, number, sr, sc) {
  const at = fish.indexOf(number);
  if (at < 0) {
    return;
  }
  const r = Math.floor(at / 4);
  const c = at % 4;
  for (let k = 0; k < 8; k++) {
    const d = (ways[at] + k) % 8;
    const nr = r + dr[d];
    const nc = c + dc[d];
    if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4) {
      continue;
    }
    if (nr === sr && nc === sc) {
      continue;
    }
    const to = nr * 4 + nc;
    fish[at] = fish[to];
    ways[at] = ways[to];
    fish[to] = number;
    ways[to] = d;
    break;
  }
}
function dfs(fish, ways, r, c, score) {
  fish = fish.slice();
  ways = ways.slice();
  const d = ways[r * 4 + c];
  score += fish[r * 4 + c];
  fish[r * 4 + c] = 0;
  for (let number = 1; number <= 16; number++) {
    move(fish, ways, number, r, c);
  }
  let stuck = true;
  for (let step = 1; step < 4; step++) {
    const nr = r + dr[d] * step;
    const nc = c + dc[d] * step;
    if (nr < 0 || nr > 3 || nc < 0 || nc > 3) {
      break;
    }
    if (fish[nr * 4 + nc] === 0) {
      continue;
    }
    stuck = false;
    dfs(fish, ways, nr, nc, score);
  }
  if (stuck && score > best) {
    best = score;
  }
}
const fish = [];
const ways = [];
for (let i = 0; i < 16; i++) {
  fish.push(input[2 * i]);
  ways.push(input[2 * i + 1] - 1);
}
dfs(fish, ways, 0, 0, 0);
return best;
