// Preloaded into the command line: kills it just before its STOP_AT-th change to the file system.
const fs = require("node:fs");

let step = 0;
for (const name of ["mkdirSync", "writeFileSync", "renameSync", "rmSync", "rmdirSync"]) {
  const original = fs[name];
  fs[name] = (...args) => {
    if (++step === Number(process.env.STOP_AT)) process.kill(process.pid, "SIGKILL");
    return original(...args);
  };
}
