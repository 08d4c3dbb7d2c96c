// Baby shark in JavaScript: one ring of cells at a time.
function solve(text) {
  const [n, ...sea] = text.trim().split(/\s+/).map(Number);
  let [shark, size, eaten, total] = [sea.indexOf(9), 2, 0, 0];
  for (;;) {
    sea[shark] = 0;
    const seen = new Set([shark]);
    let [ring, steps, food] = [[shark], 0, []];
    while (ring.length && !food.length) {
      const around = (at) => [at - n, at % n ? at - 1 : -1, (at + 1) % n ? at + 1 : -1, at + n];
      ring = ring.flatMap(around).filter((at) => sea[at] <= size && !seen.has(at) && seen.add(at));
      food = ring.filter((at) => sea[at] && sea[at] < size);
      steps++;
    }
    if (!food.length) return total;
    shark = Math.min(...food);
    total += steps;
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
}

console.log(solve(require("fs").readFileSync(0, "utf8")));
