const text = require("fs").readFileSync(0, "utf8");
const lines = text.trim().split("\n").map((line) => line.trim().split(/\s+/).map(Number));
const [n, m] = lines.shift();
const water = lines.splice(0, n);
const moves = lines.splice(0, m);

let answer = 0;
console.log(answer);
