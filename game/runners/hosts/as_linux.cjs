// Loaded before the program on Windows and macOS. Solutions ask for the platform to learn whether
// they are on the judge. Node.js picks its own ways by it too, so only the program is told "linux".

const { platform } = process;
Object.defineProperty(process, "platform", {
  get: () => (/Main\.m?js/.test(new Error().stack.split("\n")[2]) ? "linux" : platform),
});
