// The buttons of the queue and of the list of problems.

import { goTo, lastAnswer, notify, post, reporting } from "./server.js";

const change = async (path, body) => goTo(location.href, await post(path, body));

const last = lastAnswer();
if (last) notify(last.message, last.count && ["Undo", () => change("undo", { count: last.count })]);

for (const button of document.querySelectorAll("[data-post]")) {
  button.onclick = reporting(() => change(button.dataset.post));
}
document.querySelector(".search select")?.addEventListener("change", (event) => event.target.form.submit());
