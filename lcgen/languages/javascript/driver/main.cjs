// Loads solution.js and puts the cases to it, as job.json describes. Does not compare answers.
// The files end in .cjs so that no package.json above them can change how Node reads them.
"use strict";

const fs = require("fs");
const vm = require("vm");
const libraries = require("./libraries.cjs");
const { ListNode, TreeNode, decode, encode } = require("./nodes.cjs");

const DOES_NOT_COMPILE = 86;
const job = JSON.parse(fs.readFileSync("job.json", "utf8"));

/** Returns the solution as a module's function. It gives `handle`, or else those of `names` that it declares. */
function compile({ names, handle, epilogue = "" }) {
  const code = fs.readFileSync("solution.js", "utf8");
  const asModule = (body, ...declared) =>
    vm.compileFunction(body, ["require", "module", "exports", ...declared], { filename: "solution.js" });
  // Alone first, so that no syntax error points at the line that we add. A top-level class, let or const clashes
  // with a parameter just as it does with LeetCode's own declaration.
  asModule(code, ...libraries.DECLARED);
  const found = names.map((name) => `${name}: typeof ${name} === "undefined" ? exports.${name} : ${name}`);
  return asModule(`${code}\n;${epilogue}return ${handle ?? `{${found}}`};`);
}

function argumentsOf(method, values) {
  return values.map((value, index) => decode(value, method.parameters[index]));
}

// The thread's clock leaves out V8's compiling and collecting in the background. An older Node lacks it.
function cpuUsage(since) {
  // Linux brings the thread's clock up to date only at a tick, or when that of the process is read.
  const ofProcess = process.cpuUsage(since);
  return process.threadCpuUsage?.(since) ?? ofProcess;
}
let nanoseconds;

/** Returns what `work` does, and notes its CPU time as that of the case. */
function timed(work) {
  const started = cpuUsage();
  const result = work();
  const { user, system } = cpuUsage(started);
  nanoseconds = (user + system) * 1000;
  return result;
}

function runFunction(solution, values) {
  const [method] = job.methods;
  const given = argumentsOf(method, values);
  const result = encode(timed(() => solution[method.name](...given)), method.returns);
  return job.reports_argument ? [result, encode(given[0], method.parameters[0])] : [result];
}

function runDesign(solution, [values, calls]) {
  const first = argumentsOf(job.constructor, values);
  const ready = calls.map(([at, values]) => ({ method: job.methods[at], given: argumentsOf(job.methods[at], values) }));
  timed(() => {
    const instance = new solution[job.constructor.name](...first);
    for (const call of ready) {
      const { name, returns } = call.method;
      if (typeof instance[name] !== "function") throw new TypeError(`there is no method ${name}`);
      call.result = instance[name](...call.given);
      // A later call may change an array or a node, so those cannot wait until the clock has stopped.
      if (typeof call.result === "object") call.text = encode(call.result, returns);
    }
  });
  return ready.map((call) => call.text ?? encode(call.result, call.method.returns));
}

/** Returns what the solution must declare, the globals that it is lent, and the way to run one case. */
function approach() {
  const methods = job.methods.map((method) => method.name);
  if (!job.adapter) {
    return job.constructor ? { names: [job.constructor.name], run: runDesign } : { names: methods, run: runFunction };
  }
  if (job.adapter === "script") return require("./scripts.cjs")();
  const adapters = { ...require("./special_nodes.cjs"), ...require("./hidden_apis.cjs") };
  const { names = methods, lent, epilogue, answer } = adapters[job.adapter];
  const run = (solution, values) => [
    encode(timed(() => answer(...names.map((name) => solution[name]), ...values)), ""),
  ];
  return { names, lent, epilogue, run };
}

async function serve(program, { names, lent, run }) {
  Object.assign(globalThis, { ListNode, TreeNode }, lent);
  libraries.install();
  const exports = {};
  const solution = program.call(exports, libraries.requireLibrary, { exports }, exports);
  const missing = names.filter((name) => typeof solution?.[name] !== "function");
  if (missing.length) throw new ReferenceError(`the solution does not define ${missing.join(" or ")}`);
  const results = fs.openSync(process.env.LCGEN_RESULTS, "a");
  for (const path of process.env.LCGEN_CASES.split("\n")) {
    for (const line of fs.readFileSync(path, "utf8").split("\n")) {
      if (line) fs.appendFileSync(results, `[${await run(solution, JSON.parse(line))}] ${nanoseconds ?? ""}\n`);
    }
  }
}

function fail(status, error) {
  fs.writeSync(2, `${require("./explain.cjs")(error)}\n`);
  process.exit(status);
}

async function main() {
  const chosen = approach();
  let program;
  try {
    program = compile(chosen);
  } catch (error) {
    fail(DOES_NOT_COMPILE, error);
  }
  if (job.methods.length || job.adapter) await serve(program, chosen);
  // A timer that the solution left behind would hold us.
  process.exit(0);
}

main().catch((error) => fail(1, error));
