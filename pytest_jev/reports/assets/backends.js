// Where texts come from and rulings go: the server, or this file and the browser's storage.
//
// `rule(item, said)` and `undo(item, step)` update `marks` and give {step} or {conflict}.

function setMarks(handle, mark) {
  if (mark) marks.set(handle, mark);
  else marks.delete(handle);
}

class Server {
  saved = "Stored";
  #changes = 0;

  async #ask(route, body) {
    const options = body && { method: "POST", headers: { "Content-Type": "application/json" } };
    const response = await fetch(route, body && { ...options, body: JSON.stringify(body) }).catch(() => {
      throw new Error("The server does not answer. Start `pytest-jev review` again.");
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(reply.error);
    return reply;
  }

  async #change(route, item, body) {
    const reply = await this.#ask(route, body);
    this.#changes += 1;
    setMarks(item.handle, reply.marks);
    return reply;
  }

  hasText = (item) => Boolean(item.key);
  text = async (item) => (await this.#ask(`text?q=${item.key}`)).text;
  search = async (words) => new Set((await this.#ask(`search?q=${encodeURIComponent(words)}`)).keys);
  undo = (item, step) => this.#change("undo", item, { step });
  rule = (item, said, seen) => this.#change("rule", item, { ...said, handle: item.handle, seen: seen?.revision ?? null });

  /** Takes in what other tabs and commands have stored, and the gates as they stand now. */
  async refresh() {
    const before = this.#changes;
    const state = await this.#ask("state");
    if (before !== this.#changes) return;
    marks.clear();
    for (const [handle, mark] of Object.entries(state.marks)) marks.set(handle, mark);
    // Our own template made this, with users' text escaped.
    $("overview").innerHTML = state.overview;
  }
}

class Report {
  saved = "Noted for download";
  /** Whether leaving the page would lose a ruling. */
  atRisk = false;
  #texts = new Map();
  #steps = [];
  /** Marks made in this browser, by handle. */
  #own = {};

  constructor() {
    for (const line of $("texts").textContent.split("\n")) {
      if (line) this.#texts.set(line.slice(0, line.indexOf(" ")), line.slice(line.indexOf(" ") + 1));
    }
    this.#load();
  }

  hasText = (item) => this.#texts.has(item.key);
  text = async (item) => this.#texts.get(item.key);
  refresh = async () => this.#load();

  get pending() {
    return Object.keys(this.#own).length;
  }

  async search(words) {
    // The texts are JSON, so the words are spelled as they are there.
    const spelled = JSON.stringify(words).slice(1, -1).replaceAll("<", "\\u003c");
    const pattern = new RegExp(spelled.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
    return new Set([...this.#texts].filter(([, text]) => pattern.test(text)).map(([key]) => key));
  }

  async rule(item, said, seen) {
    this.#load();
    if (JSON.stringify(marks.get(item.handle)) !== JSON.stringify(seen)) return { conflict: true };
    const before = this.#own[item.handle];
    const after = this.#marked(item, said);
    this.#keep(item, after);
    return { step: this.#steps.push({ before, after }) - 1 };
  }

  async undo(item, step) {
    this.#load();
    const { before, after } = this.#steps[step];
    if (JSON.stringify(this.#own[item.handle]) !== JSON.stringify(after)) return { conflict: true };
    this.#keep(item, before);
    return {};
  }

  /** JSON Lines for `pytest-jev decide`, each with its text and checks, so that it needs no run. */
  file(who) {
    const rows = distinct(items.filter((item) => this.#own[item.handle])).map((item) => ({
      format: data.format,
      key: item.key,
      id: item.id,
      ...this.#own[item.handle].said,
      who,
      audit_rate: data.auditRate,
      covered: covered(item).map((result) => result.check.name),
      checks_json: item.results.map((result) => result.check.definition),
      state_json: this.#texts.get(item.key),
    }));
    return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
  }

  /** What `said` will come to once it is imported. It replaces what was said here before. */
  #marked(item, said) {
    const stored = data.marks[item.handle];
    const made = { when: new Date().toISOString(), chosen: said.chosen, note: said.note };
    const unnamed = said.decision === "fail" && !said.check.length;
    const rulings = item.results.map((result, position) => {
      const { name, options } = result.check;
      const label = options.find((option) => String(option.label) === said.label[name])?.label ?? null;
      const whole = covered(item).includes(result);
      if (said.check.includes(name)) return { ...made, status: "fail", label };
      if (label !== null || said.passed.includes(name) || (whole && said.decision === "pass")) {
        return { ...made, status: "pass", label, note: said.decision === "pass" ? said.note : "" };
      }
      return unnamed && whole ? null : (stored?.rulings[position] ?? null);
    });
    return { rulings, rejection: unnamed ? { ...made, status: "fail" } : null, said: { ...said, when: made.when } };
  }

  #load() {
    const before = Object.keys(this.#own);
    if (!this.atRisk) this.#own = storage.get(data.run) ?? this.#own;
    for (const handle of [...before, ...Object.keys(this.#own)]) this.#show(handle);
  }

  #keep(item, mark) {
    if (mark) this.#own[item.handle] = mark;
    else delete this.#own[item.handle];
    this.atRisk = !storage.set(data.run, this.#own);
    this.#show(item.handle);
  }

  #show = (handle) => setMarks(handle, this.#own[handle] ?? data.marks[handle]);
}

const backend = data.served ? new Server() : new Report();
