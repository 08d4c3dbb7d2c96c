// Teen shark: one walled grid and a table of fish, put back after each call, which returns its best.
const offsets = [0, -6, -7, -1, 5, 6, 7, 1, -5];
let grid = new Array(36).fill(-1);
let place = new Array(17).fill(0);
let way = new Array(17).fill(0);
const alive = new Array(17).fill(true);
function swim() {
  for (let fish = 1; fish < 17; fish++) {
    if (!alive[fish]) {
      continue;
    }
    const here = place[fish];
    while (grid[here + offsets[way[fish]]] < 0) {
      way[fish] += 1;
      if (way[fish] > 8) {
        way[fish] = 1;
      }
    }
    const there = here + offsets[way[fish]];
    const other = grid[there];
    if (other > 0) {
      place[other] = here;
    }
    place[fish] = there;
    grid[here] = other;
    grid[there] = fish;
  }
}
function hunt(shark) {
  const oldGrid = grid.slice();
  const oldPlace = place.slice();
  const oldWay = way.slice();
  const prey = grid[shark];
  const step = offsets[way[prey]];
  alive[prey] = false;
  grid[shark] = -2;
  swim();
  grid[shark] = 0;
  let most = 0;
  let landing = shark + step;
  while (grid[landing] >= 0) {
    if (grid[landing] !== 0) {
      most = Math.max(most, hunt(landing));
    }
    landing += step;
  }
  grid = oldGrid;
  place = oldPlace;
  way = oldWay;
  alive[prey] = true;
  return prey + most;
}
let read = 0;
for (let row = 1; row <= 4; row++) {
  for (let col = 1; col <= 4; col++) {
    const fish = input[read];
    grid[row * 6 + col] = fish;
    place[fish] = row * 6 + col;
    way[fish] = input[read + 1];
    read += 2;
  }
}
return hunt(7);
