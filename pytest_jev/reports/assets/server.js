// The backend of the served page: texts come from `pytest-jev review`, and decisions go to it.
//
// report.js has the same interface for a file.
// `decide(item, edits, seen, chosen)` and `undo(item, step)` update `rulingsByKey`, and give {step} or {conflict}.
// An edit is an `Edit` of review/rulings.py.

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
    const { text, rulings, findings: found = {} } = await watched(this.#get("text", item.position));
    if (rulings && before === this.#changes) rulingsByKey.set(item.key, rulings);
    if (Object.keys(found).length) findings[item.position] = found;
    else delete findings[item.position];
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
    findings = state.findings;
    rulingsByKey.clear();
    for (const [key, rulings] of Object.entries(state.rulings)) rulingsByKey.set(key, rulings);
    // Our own template made this, with users' text escaped. An equal one would only fold what the reader unfolded.
    if (state.overview !== this.#overview) $("overview").innerHTML = this.#overview = state.overview;
  }

  #get = (route, q) => getJson(route, { run: data.run, q });

  async #change(route, item, body) {
    const reply = await postStep(route, body);
    this.#changes += 1;
    rulingsByKey.set(item.key, reply.rulings);
    return reply;
  }
}
