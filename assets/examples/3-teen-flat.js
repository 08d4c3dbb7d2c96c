const text = require("fs").readFileSync(0, "utf8");
const input = text.trim().split(/\s+/).map(Number);
const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, -1, -1, -1, 0, 1, 1, 1];

function ahead(cell, d) {
  const r = Math.floor(cell / 4) + DR[d];
  const c = (cell % 4) + DC[d];
  return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}

function hunt(sea, dirs, shark) {
  const eaten = sea[shark];
  sea[shark] = 0;
  for (let fish = 1; fish <= 16; fish++) {
    const from = sea.indexOf(fish);
    if (from < 0) continue;
    let to = ahead(from, dirs[fish]);
    while (to < 0 || to === shark) {
      dirs[fish] = (dirs[fish] + 1) % 8;
      to = ahead(from, dirs[fish]);
    }
    [sea[from], sea[to]] = [sea[to], fish];
  }
  let best = 0;
  let next = ahead(shark, dirs[eaten]);
  while (next >= 0 && sea[next] > 0) {
    best = Math.max(best, hunt([...sea], [...dirs], next));
    next = ahead(next, dirs[eaten]);
  }
  return eaten + best;
}

const sea = [];
const dirs = Array(17).fill(0);
for (let i = 0; i < 32; i += 2) {
  sea.push(input[i]);
  dirs[input[i]] = input[i + 1] - 1;
}
console.log(hunt(sea, dirs, 0));
