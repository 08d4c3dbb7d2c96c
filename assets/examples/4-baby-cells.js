const text = require("fs").readFileSync(0, "utf8");
const [n, ...sea] = text.trim().split(/\s+/).map(Number);
let shark = sea.indexOf(9);
sea[shark] = 0;

function around(cell) {
  const cells = [];
  if (cell >= n) cells.push(cell - n);
  if (cell % n > 0) cells.push(cell - 1);
  if (cell % n < n - 1) cells.push(cell + 1);
  if (cell < n * (n - 1)) cells.push(cell + n);
  return cells;
}

function nearest(size) {
  const seen = new Set([shark]);
  let ring = [shark];
  for (let d = 1; ring.length > 0; d++) {
    ring = [...new Set(ring.flatMap(around))];
    ring = ring.filter((x) => !seen.has(x) && sea[x] <= size);
    ring.forEach((x) => seen.add(x));
    const food = ring.filter((x) => sea[x] && sea[x] < size);
    if (food.length > 0) return [food.sort()[0], d];
  }
  return null;
}

let size = 2;
let meals = 0;
let seconds = 0;
for (let found; (found = nearest(size)); ) {
  shark = found[0];
  sea[shark] = 0;
  seconds += found[1];
  if (++meals === size) {
    size++;
    meals = 0;
  }
}
console.log(seconds);
