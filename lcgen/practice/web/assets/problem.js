// The buttons and keys of the problem's page. What they do is the server's business.

import { Draft } from "./draft.js";
import { colourCode, makeEditor } from "./editor.js";
import { showTab } from "./panes.js";
import { answers, goTo, notify, post, reporting, withdraw } from "./server.js";

// Python names the innermost call last, and the others first.
const PYTHON_LINE = /[^]*"solution\.py", line (\d+)/;
const LINE = /solution\.\w+(?::|\(|:line |.* on line )(\d+)/i;
// A reviewer that is not there says so sooner than this, and is then never mentioned.
const QUIET_MILLISECONDS = 2000;

const byId = (id) => document.getElementById(id);
const start = JSON.parse(byId("start").textContent);
const address = `problem/${start.problem}/${start.language}`;
const dialog = byId("grading");

function showState(isStored, seconds) {
  byId("stored").textContent = isStored ? "Stored" : "Not stored yet";
  byId("clock").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const draft = new Draft(address, start, showState);
const editor = await makeEditor(byId("editor"), start.language, start.code, (code) => draft.typed(code));

/** Asks the server about the code as it stands in the editor. */
async function ask(path, body) {
  await draft.send();
  return post(`${address}/${path}`, body);
}

function recover() {
  const left = draft.leftOver;
  const restore = () => {
    notify("");
    editor.replace(left.code);
  };
  if (!left || left.code.trimEnd() === start.code.trimEnd()) draft.forgetLeftOver();
  else if (left.version === start.version) restore();
  else notify("This browser has other code for this problem, which never reached lcgen.", ["Bring it back", restore]);
}

const prepare = reporting(async (isAgreed) => {
  let shown = "";
  for await (const { message, asks, is_last: isLast } of answers(`${address}/prepare`, { is_agreed: isAgreed })) {
    if (message) notify(message, asks && ["Download them", () => (preparing = prepare(true))]);
    else withdraw(shown);
    if (isLast) break;
    shown = message;
  }
});

// Code that ran in the midst of a download would only be told that there is no toolchain.
let preparing = prepare(false);

let running = new AbortController();

async function run() {
  running.abort();
  const { signal } = (running = new AbortController());
  const [note, outcome] = [byId("running"), byId("outcome")];
  const say = (message) => {
    note.textContent = message;
    outcome.ariaBusy = Boolean(message);
  };
  say("Running...");
  try {
    await Promise.all([draft.send(), preparing]);
    for await (const { message, html } of answers(`${address}/run`, {}, { signal })) {
      say(message ?? "");
      if (message) continue;
      outcome.innerHTML = html;
      byId("results").scrollTop = 0;
      const error = outcome.querySelector(".error")?.textContent ?? "";
      editor.pointAt(Number((PYTHON_LINE.exec(error) ?? LINE.exec(error))?.[1] ?? 0));
    }
  } finally {
    if (!signal.aborted) say("");
  }
}

function showHintsLeft(count) {
  const button = document.querySelector("[data-help=hint]");
  button.disabled = !count;
  button.textContent = count ? `Next hint (${count} left)` : "No more hints";
}

async function help({ currentTarget: button }) {
  const { help: kind, text, into = kind } = button.dataset;
  const place = byId(into);
  if (button.textContent === "Hide") {
    button.textContent = "Show";
    return place.replaceChildren();
  }
  place.ariaBusy = button.disabled = true;
  let answer;
  try {
    if (!["topics", "hint", "editorial"].includes(kind)) await preparing;
    answer = await (kind === "review" ? ask("review") : ask(`help/${kind}`, { text: text ? byId(text).value : "" }));
  } finally {
    place.ariaBusy = button.disabled = false;
  }
  if (kind === "review") return void (place.textContent = answer.message);
  place.innerHTML = answer.html;
  if (button.textContent === "Show") button.textContent = "Hide";
  showHintsLeft(answer.hints_left);
  await colourCode(place);
  if (kind === "keep") await run();
}

function propose(grade) {
  for (const button of dialog.querySelectorAll("[data-grade]")) {
    button.classList.toggle("proposed", button.dataset.grade === grade);
  }
}

async function finish() {
  const place = byId("grade");
  place.textContent = "Running the cases...";
  dialog.showModal();
  const { html, proposal } = await preparing.then(() => ask("finish")).catch(closeAndThrow);
  place.innerHTML = html;
  propose(proposal);
  (dialog.querySelector(".proposed") ?? dialog.querySelector(".good")).focus();
  const [text, focused] = [byId("grade-review"), document.activeElement];
  const mention = () => Object.assign(text, { textContent: "Asking the model. You need not wait.", hidden: false });
  const timer = setTimeout(mention, QUIET_MILLISECONDS);
  const review = await ask("review").finally(() => clearTimeout(timer));
  if (!text.isConnected) return;
  [text.textContent, text.hidden] = [review.message, review.is_absent];
  propose(review.proposal);
  // A late review does not move the user's own choice.
  if (document.activeElement === focused) dialog.querySelector(".proposed")?.focus();
}

function closeAndThrow(error) {
  dialog.close();
  throw error;
}

/** Ends the repetition in one of the server's ways, and goes on to another page. */
async function end(way, next = "") {
  await draft.send().catch(closeAndThrow);
  draft.isPaused = true;
  try {
    const answer = await post(`${address}/${way}`).catch(closeAndThrow);
    goTo(next, next ? null : answer);
  } catch (error) {
    draft.isPaused = false;
    throw error;
  }
}

async function reset() {
  const { code, version, message } = await ask("reset");
  draft.version = version;
  editor.replace(code);
  byId("outcome").replaceChildren();
  notify(message);
}

const runAndShow = reporting(() => {
  showTab("results");
  byId("results").scrollIntoView({ block: "nearest" });
  return run();
});

byId("run").onclick = runAndShow;
byId("finish").onclick = reporting(finish);
byId("reset").onclick = reporting(reset);
byId("language").onchange = reporting(({ target }) => end("leave", `problem/${start.problem}/${target.value}`));
byId("leave").onclick = reporting((event) => {
  event.preventDefault();
  return end("leave");
});
for (const button of document.querySelectorAll("[data-help]")) button.onclick = reporting(help);

byId("outcome").onclick = ({ target }) => {
  if (!target.dataset.input) return;
  byId("input").value = target.dataset.input;
  showTab("own");
  byId("input").focus();
};

dialog.onclick = reporting(({ target }) => {
  const grade = target.closest("[data-grade]")?.dataset.grade;
  return grade && !draft.isPaused && end(`grade/${grade}`);
});

document.addEventListener("keydown", (event) => {
  if (dialog.open) return dialog.querySelectorAll("[data-grade]")[event.key - 1]?.click();
  if (!(event.ctrlKey || event.metaKey) || !["Enter", "s"].includes(event.key)) return;
  event.preventDefault();
  if (event.target === byId("input")) document.querySelector("[data-help=try]").click();
  else runAndShow();
});

// A page that comes back from the browser's memory may hold a repetition that has ended.
addEventListener("pageshow", (event) => event.persisted && location.reload());

showState(true, start.seconds);
showHintsLeft(start.hints_left);
recover();
editor.focus();
