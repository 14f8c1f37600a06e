// Asks the server, and shows its messages in the line below the bar.

const STOPPED = "lcgen has stopped. Run `lcgen practice --web` again and open its new address. Your typing is kept.";
const line = document.getElementById("notice");
const button = line.querySelector(".action");
line.querySelector(".close").onclick = () => notify("");

/** Shows a message, or none. `action` is a button's label and what it does. */
export function notify(message, action) {
  line.hidden = !message;
  line.querySelector("p").textContent = message;
  button.hidden = !action;
  if (action) [button.textContent, button.onclick] = [action[0], reporting(action[1])];
}

/** Takes down a message, unless another has taken its place. */
export function withdraw(message = STOPPED) {
  if (line.querySelector("p").textContent === message) notify("");
}

/** Returns `work` as a handler that shows its error. */
export function reporting(work) {
  return async (...given) => {
    try {
      await work(...given);
    } catch (error) {
      if (error.name !== "AbortError") notify(error.message);
    }
  };
}

function asStopped(error) {
  throw error.name === "AbortError" ? error : new Error(STOPPED);
}

async function send(path, body, options) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, { ...request, ...options }).catch(asStopped);
  if (response.ok) return response;
  if (response.status === 403) throw new Error(STOPPED);
  const answer = await response.json().catch(() => ({ error: "lcgen failed at that. Its terminal says why." }));
  throw new Error(answer.error);
}

/** Returns the server's answer. Throws an error that is worded for the user. */
export async function post(path, body = {}, options = {}) {
  return (await send(path, body, options)).json();
}

/** Likewise, but yields each answer of a piece of work as it comes. */
export async function* answers(path, body = {}, options = {}) {
  const reader = (await send(path, body, options)).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read().catch(asStopped)).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const answer of lines.map((each) => JSON.parse(each))) {
      if (answer.error) throw new Error(answer.error);
      yield answer;
    }
  }
}

/** Goes to a page, which then shows an answer's message. */
export function goTo(address, answer) {
  sessionStorage.setItem("answer", JSON.stringify(answer));
  location.assign(new URL(address, document.baseURI));
}

/** Returns the answer that `goTo` left, once. */
export function lastAnswer() {
  const answer = JSON.parse(sessionStorage.getItem("answer"));
  sessionStorage.removeItem("answer");
  return answer;
}
