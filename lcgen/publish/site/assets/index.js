// The index: search, filters and rows. The filters stand in the address, so a view can be linked to and returned to.
"use strict";

// Laying out thousands of rows on each keystroke would be slow; searching them is not.
const ROWS_AT_A_TIME = 60;

const form = document.getElementById("filters");
const rows = document.getElementById("rows");
const more = document.getElementById("more");
const data = JSON.parse(document.getElementById("data").textContent);
const SOLUTION_FILTERS = ["language", "verdict", "source", "speed"];

const problems = data.rows.map(([id, title, difficulty, topics, page, lists, solutions]) => ({
  id, title, difficulty, topics, page,
  lists: new Map(lists.map(([name, group, position]) => [name, { group, position }])),
  solutions: solutions.map(([language, verdict, source, speed, cases, growth]) => ({
    language: data.languages[language],
    verdict: data.verdicts[verdict],
    source: data.sources[source],
    speed: data.speeds[speed],
    growth: data.growths[growth],
    cases,
  })),
  lowerTitle: title.toLowerCase(),
  words: [title, ...topics].join(" ").toLowerCase(),
}));

let filters = {};
let found = [];

function search(query) {
  const terms = query.toLowerCase().split(/\s+/).filter(Boolean).map((text) => ({
    text,
    id: /^#?0*(\d+)\.?$/.exec(text)?.[1],
  }));
  const phrase = terms.map((term) => term.text).join(" ");
  const rank = (problem) => {
    if (terms.some((term) => term.id === String(problem.id)) || problem.lowerTitle === phrase) return 0;
    if (problem.lowerTitle.startsWith(phrase)) return 1;
    return problem.lowerTitle.includes(phrase) ? 2 : 3;
  };
  const ranks = [[], [], [], []];
  for (const problem of listed()) {
    const has = (term) => problem.words.includes(term.text) || (term.id && String(problem.id).startsWith(term.id));
    if (terms.every(has)) ranks[rank(problem)].push(problem);
  }
  return ranks.flat();
}

// A study list comes in its own order.
function listed() {
  if (!filters.list) return problems;
  const position = (problem) => problem.lists.get(filters.list).position;
  return problems.filter((problem) => problem.lists.has(filters.list)).sort((one, other) => position(one) - position(other));
}

// One and the same solution must satisfy all the filters that are about solutions.
const matches = (solution) => SOLUTION_FILTERS.every((name) => !filters[name] || solution[name] === filters[name]);
const isThin = (solution) => solution.verdict === "passed" && solution.source === "example";

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function casesCell(solutions) {
  const run = solutions.filter((solution) => solution.cases);
  if (!run.length) return element("td", "cases muted", element("span", "note", "no case run"));
  const counts = run.map((solution) => solution.cases);
  const range = [...new Set([Math.min(...counts), Math.max(...counts)])].join(" to ");
  const sources = new Set(run.map((solution) => data.sourceNames[solution.source]));
  return element(
    "td",
    run.every((solution) => solution.source === "example") ? "cases muted" : "cases full",
    `${range} case${range === "1" ? "" : "s"} `,
    element("span", "note muted", [...sources].join("; ")),
  );
}

function solutionCell(solution) {
  const badge = element("span", `badge ${solution.verdict}${isThin(solution) ? " thin" : ""}`, solution.verdict);
  const note = solution.growth ? `grows as ${solution.growth}` : "";
  return element("td", "verdicts", badge, element("span", "note muted", note));
}

function verdictsCell(solutions) {
  const bar = element("span", "bar");
  const parts = [];
  const draw = (className, count) => count && (bar.appendChild(element("span", className)).style.flexGrow = count);
  for (const verdict of data.verdicts) {
    const those = solutions.filter((solution) => solution.verdict === verdict);
    const thin = those.filter(isThin).length;
    const slow = those.filter((solution) => solution.speed === "slow").length;
    draw(verdict, those.length - thin);
    draw(`${verdict} thin`, thin);
    if (those.length > slow) parts.push(`${those.length - slow}\u00a0${verdict}`);
    if (slow) parts.push(`${slow}\u00a0slow`);
  }
  return element("td", "verdicts", bar, element("span", "note muted", parts.join(", ")));
}

function row(problem) {
  const matching = problem.solutions.filter(matches);
  const link = element("a", "", problem.title);
  link.href = SOLUTION_FILTERS.some((name) => filters[name]) ? `${problem.page}#${matching[0].language}` : problem.page;
  const lists = filters.list ? [problem.lists.get(filters.list).group] : [...problem.lists.keys()];
  const topics = element("span", "note muted", ...lists.flatMap((name) => [element("span", "list", name), " "]), problem.topics.join(", "));
  return element(
    "tr",
    "",
    element("td", "id muted", problem.id),
    element("td", "title", link, topics),
    element("td", "level", element("span", `difficulty ${problem.difficulty}`, problem.difficulty)),
    casesCell(matching),
    filters.language ? solutionCell(matching[0]) : verdictsCell(problem.solutions),
  );
}

function showRows(total) {
  rows.append(...found.slice(rows.children.length, total).map(row));
  more.hidden = rows.children.length === found.length;
}

function update(shown = ROWS_AT_A_TIME) {
  filters = Object.fromEntries(new FormData(form));
  found = search(filters.q).filter(
    (problem) => (!filters.difficulty || problem.difficulty === filters.difficulty) && problem.solutions.some(matches),
  );
  rows.replaceChildren();
  showRows(shown);
  document.getElementById("results").hidden = !found.length;
  document.getElementById("clear").hidden = !Object.values(filters).some(Boolean);
  document.getElementById("count").textContent = found.length
    ? `${found.length.toLocaleString("en")} problem${found.length === 1 ? "" : "s"}`
    : "No problem matches.";
}

// The number of rows is kept too, so that going back returns to the same place in the list.
function writeAddress() {
  const active = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  history.replaceState({ shown: rows.children.length }, "", active.size ? `#${active}` : location.href.split("#")[0]);
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const field of form.querySelectorAll("[name]")) {
    field.value = given.get(field.name) ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
  update(Math.max(history.state?.shown ?? 0, ROWS_AT_A_TIME));
}

function showMore() {
  showRows(rows.children.length + ROWS_AT_A_TIME);
  writeAddress();
}

form.addEventListener("input", () => {
  update();
  writeAddress();
});
form.addEventListener("submit", (event) => event.preventDefault());
document.getElementById("clear").addEventListener("click", () => {
  form.reset();
  form.dispatchEvent(new Event("input"));
  form.elements.q.focus();
});
more.addEventListener("click", showMore);
new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showMore(), { rootMargin: "600px" }).observe(more);
addEventListener("hashchange", readAddress);

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  const stops = [form.elements.q, ...rows.querySelectorAll("a")];
  const place = stops.indexOf(event.target);
  if (event.key === "/" && place !== 0) form.elements.q.focus();
  else if (event.key === "Enter" && place === 0) stops[1]?.click();
  else if (event.key === "ArrowDown" && place >= 0) stops[place + 1]?.focus();
  else if (event.key === "ArrowUp" && place > 0) stops[place - 1].focus();
  else return;
  event.preventDefault();
});

readAddress();
