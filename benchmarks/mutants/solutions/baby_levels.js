// Baby shark: search one distance at a time, compare the meals found, and count down to growth.
const n = input[0];
const sea = input.slice(1);
const seen = sea.map(() => 0);
let shark = sea.indexOf(9);
let size = 2;
let hunger = 2;
let time = 0;
let search = 0;
sea[shark] = 0;
function before(one, other) {
  const oneRow = Math.floor(one / n);
  const otherRow = Math.floor(other / n);
  if (oneRow !== otherRow) {
    return oneRow < otherRow;
  }
  return one % n < other % n;
}
function visit(cell, next) {
  if (seen[cell] < search && sea[cell] <= size) {
    seen[cell] = search;
    next.push(cell);
  }
}
function hunt() {
  search += 1;
  seen[shark] = search;
  let level = [shark];
  let steps = 0;
  while (level.length > 0) {
    const next = [];
    let meal = -1;
    for (const cell of level) {
      if (sea[cell] !== 0 && sea[cell] < size) {
        if (meal < 0 || before(cell, meal)) {
          meal = cell;
        }
        continue;
      }
      const row = Math.floor(cell / n);
      const col = cell % n;
      if (row > 0) {
        visit(cell - n, next);
      }
      if (col > 0) {
        visit(cell - 1, next);
      }
      if (col < n - 1) {
        visit(cell + 1, next);
      }
      if (row < n - 1) {
        visit(cell + n, next);
      }
    }
    if (meal >= 0) {
      shark = meal;
      time += steps;
      return true;
    }
    level = next;
    steps += 1;
  }
  return false;
}
while (hunt()) {
  sea[shark] = 0;
  hunger -= 1;
  if (hunger === 0 && size < 7) {
    size += 1;
    hunger = size;
  }
}
return time;
