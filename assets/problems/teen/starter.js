const text = require("fs").readFileSync(0, "utf8");
const lines = text.trim().split("\n").map((line) => line.trim().split(/\s+/).map(Number));
const number = lines.map((row) => row.filter((_, j) => j % 2 === 0));
const direction = lines.map((row) => row.filter((_, j) => j % 2 === 1));

let answer = 0;
console.log(answer);
