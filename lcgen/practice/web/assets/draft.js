// Gets the code and the time spent to the server. Until the code is there, the browser keeps it too.

import { notify, post, reporting, withdraw } from "./server.js";

const PAUSE_MILLISECONDS = 300;
const TELLING_SECONDS = 5;
// A request that outlives its page may have 64 KB.
const MOST_KEPT_ALIVE = 10_000;

export class Draft {
  /** Goes on from `start`. `onState` is told whether all code is stored, and the seconds spent. */
  constructor(address, start, onState) {
    Object.assign(this, { address, onState, version: start.version, seconds: start.seconds, toldSeconds: start.seconds });
    this.unsent = null;
    // Set as the repetition ends, since any later word would open it again.
    this.isPaused = false;
    this.sending = Promise.resolve();
    this.sendQuietly = reporting(() => this.send());
    setInterval(() => this.tick(), 1000);
    document.addEventListener("visibilitychange", () => document.hidden && this.sendQuietly());
  }

  /** Returns what an earlier page typed and could not send, with the version that it began from. */
  get leftOver() {
    return JSON.parse(localStorage.getItem(this.address));
  }

  forgetLeftOver() {
    localStorage.removeItem(this.address);
  }

  typed(code) {
    this.unsent = code;
    clearTimeout(this.pause);
    this.pause = setTimeout(this.sendQuietly, PAUSE_MILLISECONDS);
    this.keep();
  }

  /** Resolves once the server has all that was typed. Requests go one at a time, so that none overtakes another. */
  send() {
    this.sending = this.sending.catch(() => {}).then(() => this.sendNow());
    return this.sending;
  }

  tick() {
    if (document.hidden || this.isPaused) return;
    this.onState(this.unsent === null, ++this.seconds);
    if (this.seconds % TELLING_SECONDS === 0) this.sendQuietly();
  }

  async sendNow() {
    const { unsent: code, version, seconds } = this;
    if (this.isPaused || (code === null && seconds === this.toldSeconds)) return;
    const options = { keepalive: (code?.length ?? 0) < MOST_KEPT_ALIVE };
    const answer = await post(`${this.address}/typing`, { code, version, seconds: seconds - this.toldSeconds }, options);
    this.toldSeconds = seconds;
    withdraw();
    if (code === null) return;
    this.version = answer.version;
    if (this.unsent === code) this.unsent = null;
    if (answer.message) notify(`This code was changed elsewhere too. ${answer.message}`);
    this.keep();
  }

  keep() {
    if (this.unsent === null) this.forgetLeftOver();
    else localStorage.setItem(this.address, JSON.stringify({ code: this.unsent, version: this.version }));
    this.onState(this.unsent === null, this.seconds);
  }
}
