// Runs each mutant of one solution until a board kills it. Reads its job as JSON, and answers so.
const { readFileSync } = require("node:fs");

// Over twice what any of the solutions takes on any board: passes of a loop, and calls.
const MOST_STEPS = 3_000_000;
const COUNTED = /^\s*(for|while|function) .*\{$/;

function compile(source) {
  const lines = source.split("\n");
  const step = ` if (++stepsTaken > ${MOST_STEPS}) throw 0;`;
  const body = lines.map((line) => (COUNTED.test(line) ? line + step : line)).join("\n");
  return new Function("input", `"use strict"; let stepsTaken = 0;\n${body}`);
}

// The number of the first board that it fails, from 1, or 0 if there is none.
function killer(program, cases) {
  const fails = ({ numbers, answer }) => {
    try {
      return program(numbers) !== answer;
    } catch {
      return true;
    }
  };
  return cases.findIndex(fails) + 1;
}

const job = JSON.parse(readFileSync(0, "utf8"));
const random = JSON.parse(readFileSync(job.random, "utf8"));
if (killer(compile(job.source), [...job.traps, ...random])) throw new Error("the solution is wrong");

const results = job.mutants.map((source) => {
  let program;
  try {
    program = compile(source);
  } catch {
    return null;
  }
  const trap = killer(program, job.traps);
  return { trap, random: trap ? 0 : killer(program, random) };
});
console.log(JSON.stringify(results));
