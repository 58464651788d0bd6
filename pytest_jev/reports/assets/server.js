// The backend of the served page: texts come from `pytest-jev review`, and decisions go to it.
//
// report.js has the same interface for a file.
// `decide(item, edits, seen, chosen)` and `undo(item, step)` update `rulingsByKey`, and give {step} or {conflict}.
// An edit is an `Edit` of review/rulings.py.

const PATIENCE_MS = 2000;

/** The request may or may not have reached the server. */
class NoAnswer extends Error {
  message = "The server does not answer. Start `pytest-jev review` again, and open the address that it prints.";
}

class Server {
  saved = "Stored";
  #changes = 0;
  #overview = null;

  hasText = (item) => Boolean(item.key);
  progress = () => this.#get("progress", "");
  search = async (words) => new Set((await this.#get("search", words)).keys);
  undo = (item, step) => this.#change("undo", item, { step });

  /** Also takes in the rulings on the case, so that it never opens on a decision that is gone. */
  async text(item) {
    const before = this.#changes;
    const { text, rulings } = await this.#watched(this.#get("text", item.position));
    if (rulings && before === this.#changes) rulingsByKey.set(item.key, rulings);
    return text;
  }

  async decide(item, edits, seen, chosen) {
    const step = crypto.randomUUID();
    return { ...(await this.#change("decide", item, { step, handle: item.handle, seen, edits, chosen })), step };
  }

  /** Takes in what other tabs and commands have stored, and the gates as they stand now. */
  async refresh() {
    const before = this.#changes;
    const state = await this.#get("state", "");
    if (before !== this.#changes) return;
    rulingsByKey.clear();
    for (const [key, rulings] of Object.entries(state.rulings)) rulingsByKey.set(key, rulings);
    // Our own template made this, with users' text escaped. An equal one would only fold what the reader unfolded.
    if (state.overview !== this.#overview) $("overview").innerHTML = this.#overview = state.overview;
  }

  #get = (route, q) => this.#fetch(`${route}?${new URLSearchParams({ run: data.run, q })}`);

  async #change(route, item, body) {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const send = () => this.#fetch(route, options);
    // The server stores a step once, so a request whose reply was lost is safely sent again.
    const reply = await this.#watched(send().catch((error) => (error instanceof NoAnswer ? send() : Promise.reject(error))));
    this.#changes += 1;
    rulingsByKey.set(item.key, reply.rulings);
    return reply;
  }

  async #fetch(address, options) {
    let response, reply;
    try {
      response = await fetch(address, options);
      reply = await response.json();
    } catch {
      throw new NoAnswer();
    }
    if (!response.ok) throw new Error(reply.error);
    return reply;
  }

  /** Keeps waiting for a slow request, and says so. */
  #watched(request) {
    const timer = setTimeout(warn, PATIENCE_MS, "Still waiting for the server. Is `pytest-jev review` suspended in its terminal?");
    return request.finally(() => {
      clearTimeout(timer);
      warn("");
    });
  }
}
