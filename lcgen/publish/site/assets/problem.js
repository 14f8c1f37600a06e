// A problem's page: the language tabs, the plot and table of speeds, and the copy buttons.
"use strict";

const COPY_NOTICE_MILLISECONDS = 1500;
const tabs = [...document.querySelectorAll("[role=tab]")];
const tabFor = (language) => tabs.find((tab) => tab.dataset.language === language);

function show(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  for (const part of document.querySelectorAll("#speeds [data-language]")) {
    part.classList.toggle("chosen", part.dataset.language === chosen.dataset.language);
  }
  // SVG draws the last on top.
  const line = document.querySelector("#growth .chosen");
  line?.parentElement.append(line);
  // On a phone the tabs are one line that scrolls.
  chosen.parentElement.scrollLeft = chosen.offsetLeft - (chosen.parentElement.clientWidth - chosen.offsetWidth) / 2;
}

// Only the reader's own choice is remembered: following somebody's link does not change it.
function choose(tab) {
  show(tab);
  tab.focus();
  preferences.set("language", tab.dataset.language);
  history.replaceState(null, "", `#${tab.dataset.language}`);
}

// The page marks the languages of the best standing. Only a link or a click leads to another.
function showLinkedOrRemembered() {
  const best = tabs.filter((tab) => "best" in tab.dataset);
  const remembered = best.find((tab) => tab.dataset.language === preferences.get("language"));
  show(tabFor(location.hash.slice(1).toLowerCase()) ?? remembered ?? best[0]);
}

async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    // A page served over plain HTTP has no clipboard API. If this fails too, the code is left selected.
    getSelection().selectAllChildren(code);
    document.addEventListener("copy", (event) => {
      event.clipboardData.setData("text/plain", code.textContent);
      event.preventDefault();
    }, { once: true });
    return document.execCommand("copy");
  }
}

tabs.forEach((tab, place) => {
  tab.addEventListener("click", () => choose(tab));
  tab.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    choose(tabs.at(target % tabs.length));
  });
});

for (const link of document.querySelectorAll("#speeds a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    choose(tabFor(link.hash.slice(1)));
  });
}

for (const line of document.querySelectorAll("#growth [data-language]")) {
  line.addEventListener("click", () => choose(tabFor(line.dataset.language)));
}

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    button.textContent = (await copy(button.closest(".solution").querySelector("code"))) ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (button.textContent = "Copy"), COPY_NOTICE_MILLISECONDS);
  });
}

addEventListener("hashchange", showLinkedOrRemembered);
showLinkedOrRemembered();
