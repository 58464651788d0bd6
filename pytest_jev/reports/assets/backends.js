// Where texts come from and where decisions go: the server, or this file and the browser's storage.
//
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
  text = async (item) => (await this.#watched(this.#get("text", item.position))).text;
  search = async (words) => new Set((await this.#get("search", words)).keys);
  undo = (item, step) => this.#change("undo", item, { step });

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

/** A case's text as a reader sees it. `searchable` in reports/page_data.py does the same for the server. */
function searchable(stateText) {
  const leaves = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value]);
  const unescape = (_, code) => String.fromCharCode(parseInt(code, 16));
  // A long number would be rounded by parsing, so those are taken from the text.
  const text = [...leaves(JSON.parse(stateText)), ...(stateText.match(/\d{16,}/g) ?? [])].join("\n");
  return searchWords(text.replace(/\\u([0-9a-f]{4})/gi, unescape));
}

const searchWords = (text) => text.replace(/[*`]/g, "").toLowerCase();

/** Rulings with one slot replace each other. */
const slotOf = (ruling) => `${ruling.unnamed ? "*" : ""}${fingerprintsOf(ruling).sort()}`;

/**
 * The decisions made in a file. They are kept by the key of their text, so they follow it into a later report.
 *
 * A record holds `rulings` by slot; one with the status "withdraw" hides a stored ruling. Until a record is
 * downloaded it also holds its text and checks, so that it can be downloaded even if its case is gone.
 */
class Report {
  saved = "Noted for download";
  #texts = new Map();
  #stateByKey = new Map();
  #searchable = null;
  #definitions = {};
  #records = new Map();
  /** The keys of the records that the browser refused to store. */
  #unsaved = new Set();
  #steps = [];

  constructor() {
    for (const line of $("texts").textContent.split("\n").filter(Boolean)) {
      const [position, state] = line.split("\t", 2);
      this.#texts.set(Number(position), line.slice(position.length + 1));
      this.#stateByKey.set(items[position].key, state);
    }
    for (const check of data.shared) if (check?.definition) this.#definitions[check.fingerprint] = check.definition;
    this.#load();
  }

  hasText = (item) => this.#texts.has(item.position);
  text = async (item) => this.#texts.get(item.position);
  refresh = async () => this.#load();

  /** How many cases a download would hold. */
  get pending() {
    return [...this.#records.keys()].filter((key) => this.#toDownload(key).length).length;
  }

  /** Whether leaving the page would lose a decision. */
  get atRisk() {
    return [...this.#unsaved].some((key) => this.#records.get(key)?.state);
  }

  async search(words) {
    this.#searchable ??= [...this.#stateByKey].map(([key, state]) => [key, searchable(state)]);
    return new Set(this.#searchable.filter(([, text]) => text.includes(words)).map(([key]) => key));
  }

  async decide(item, edits, seen, chosen) {
    this.#loadRecord(item.key);
    if (!sameJson(rulingsOf(item), seen)) return { conflict: true };
    const before = this.#records.get(item.key);
    const rulings = { ...before?.rulings };
    // A slow clock must not make a decision older than the one that it replaces.
    const when = [`${new Date().toISOString().slice(0, 19)}Z`, ...seen.map((ruling) => ruling.when)].sort().at(-1);
    for (const ruling of edits.flatMap((edit) => rulingsFrom(item, edit))) {
      rulings[slotOf(ruling)] = { ...ruling, when, chosen, handle: item.handle, auditRate: data.auditRate };
    }
    const own = item.results.map(({ check }) => [check.fingerprint, check.definition]);
    const definitions = { ...before?.definitions, ...Object.fromEntries(own) };
    const state = this.#stateByKey.get(item.key);
    const after = { ...before, id: item.id, page: location.pathname, rulings, definitions, state };
    this.#keep(item.key, after);
    return { step: this.#steps.push({ before, after }) - 1 };
  }

  async undo(item, step) {
    this.#loadRecord(item.key);
    const { before, after } = this.#steps[step];
    const record = this.#records.get(item.key);
    if (!sameJson(record?.rulings, after.rulings)) return { conflict: true };
    this.#keep(item.key, before);
    return { messages: record.state ? [] : ["The file that you downloaded still holds that decision."] };
  }

  /** JSON Lines for `pytest-jev decide`. Each row holds its text and checks, so that importing needs no run. */
  download(who) {
    this.#load();
    const lines = [];
    for (const [key, record] of this.#records) {
      const rulings = this.#toDownload(key);
      const alike = Map.groupBy(rulings, (r) => JSON.stringify([r.handle, r.when, r.status, r.note, r.unnamed && slotOf(r)]));
      for (const group of alike.values()) lines.push(`${JSON.stringify(this.#row(key, group, who))}\n`);
      if (rulings.length) this.#keep(key, { id: record.id, rulings: record.rulings, downloaded: true });
    }
    return lines.join("");
  }

  #row(key, rulings, who) {
    const record = this.#records.get(key);
    const { status: decision, unnamed, note, when, chosen, auditRate } = rulings[0];
    const definitions = rulings.flatMap(fingerprintsOf).map((fingerprint) => this.#definition(record, fingerprint));
    const names = definitions.map((definition) => JSON.parse(definition).name);
    const labels = rulings.flatMap(({ label }, position) => (label === null ? [] : [[names[position], String(label)]]));
    return {
      format: 2,
      key,
      id: record.id,
      decision,
      check: unnamed ? [] : names,
      label: Object.fromEntries(labels),
      note, chosen, when, who,
      audit_rate: auditRate,
      covered: names,
      checks_json: definitions,
      state_json: record.state ?? this.#stateByKey.get(key),
    };
  }

  #definition = (record, fingerprint) => record.definitions?.[fingerprint] ?? this.#definitions[fingerprint];

  /** The rulings of a record that this report does not hold already, in the same or a newer form. */
  #notYetStored(key) {
    const stored = data.rulings[key] ?? [];
    return Object.values(this.#records.get(key)?.rulings ?? {}).filter((own) => {
      const overlaps = (ruling) => fingerprintsOf(ruling).some((fingerprint) => fingerprint in own.checks);
      if (stored.some((ruling) => overlaps(ruling) && ruling.when > own.when)) return false;
      const same = stored.find((ruling) => slotOf(ruling) === slotOf(own));
      // An earlier download may have stored the ruling that is withdrawn, so that still has to be said.
      if (!same) return own.status !== "withdraw" || this.#records.get(key).downloaded;
      return !sameJson([same.status, same.label, same.note], [own.status, own.label, own.note]);
    });
  }

  #toDownload(key) {
    const record = this.#records.get(key);
    const belongsHere = this.#stateByKey.has(key) || (record.state && record.page === location.pathname);
    if (!belongsHere) return [];
    return this.#notYetStored(key).filter((ruling) => fingerprintsOf(ruling).every((each) => this.#definition(record, each)));
  }

  #load() {
    for (const key of new Set([...this.#records.keys(), ...storage.names("decision:")])) this.#loadRecord(key);
  }

  #loadRecord(key) {
    if (!this.#unsaved.has(key)) this.#apply(key, storage.get(`decision:${key}`));
  }

  #keep(key, record) {
    if (storage.set(`decision:${key}`, record)) this.#unsaved.delete(key);
    else this.#unsaved.add(key);
    this.#apply(key, record);
    warn(this.atRisk ? "This browser's storage is full or blocked. Download your decisions before you leave this page, or they are lost." : "");
  }

  #apply(key, record) {
    if (record) this.#records.set(key, record);
    else this.#records.delete(key);
    const own = this.#notYetStored(key);
    const slots = new Set(own.map(slotOf));
    const stored = (data.rulings[key] ?? []).filter((ruling) => !slots.has(slotOf(ruling)));
    rulingsByKey.set(key, [...stored, ...own.filter((ruling) => ruling.status !== "withdraw")]);
  }
}

/** The rulings that an edit makes, as `edited_rulings` in review/rulings.py does. */
function rulingsFrom(item, { decision, check: names, covered: shown, label, note }) {
  const checksNamed = (wanted) => item.results.map((result) => result.check).filter((check) => wanted.includes(check.name));
  const ruling = (checks, more) => {
    const byFingerprint = Object.fromEntries(checks.map((check) => [check.fingerprint, check.name]));
    return { status: decision, checks: byFingerprint, unnamed: false, label: null, note, ...more };
  };
  if (!names.length) return [ruling(checksNamed(shown), { unnamed: true })];
  return checksNamed(names).map((check) => {
    const picked = check.options.find((option) => String(option.label) === label[check.name]);
    return ruling([check], { label: picked?.label ?? null });
  });
}

const backend = data.served ? new Server() : new Report();
