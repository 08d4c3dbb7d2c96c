const text = require("fs").readFileSync(0, "utf8");
const lines = text.trim().split("\n").map((line) => line.trim().split(/\s+/).map(Number));
const [n] = lines.shift();
const grid = lines.splice(0, n);

let answer = 0;
console.log(answer);
