// The backend of a report file: texts come from the file, and decisions wait in the browser until they are downloaded.

/** A case's text as a reader sees it. `searchable` in reports/page_text.py does the same for the server. */
function searchable(stateText) {
  const leaves = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(leaves) : [value]);
  const unescape = (_, code) => String.fromCharCode(parseInt(code, 16));
  // A long number would be rounded by parsing, so those are taken from the text.
  const text = [...leaves(JSON.parse(stateText)), ...(stateText.match(/\d{16,}/g) ?? [])].join("\n");
  return searchWords(text.replace(/\\u([0-9a-f]{4})/gi, unescape));
}

const searchWords = (text) => text.replace(/[*`]/g, "").replace(/\s+/g, " ").trim().toLowerCase();

/** Rulings with one slot replace each other. */
const slotOf = (ruling) => `${ruling.unnamed ? "*" : ""}${fingerprintsOf(ruling).sort()}`;

const KEEP_DOWNLOADED_MS = 90 * 24 * 3600 * 1000;

/**
 * The decisions made in this file. The browser keeps a record for each decided text, under this report's own name.
 *
 * A record holds `rulings` by slot. One with the status "withdraw" hides a stored ruling, and a "comment" adds to its
 * note. Until a record is downloaded it also holds its text and checks, in case a newer report replaces this file.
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
  #prefix = `decision:${data.report}:`;

  constructor() {
    for (const line of $("texts").textContent.split("\n").filter(Boolean)) {
      const [position, state] = line.split("\t", 2);
      this.#texts.set(Number(position), line.slice(position.length + 1));
      this.#stateByKey.set(items[position].key, state);
    }
    for (const check of data.shared) if (check?.definition) this.#definitions[check.fingerprint] = check.definition;
    this.#load();
    this.#dropOldRecords();
  }

  hasText = (item) => this.#texts.has(item.position);
  text = async (item) => this.#texts.get(item.position);
  refresh = async () => this.#load();

  /** How many cases a download would hold. */
  get pending() {
    return [...this.#records.keys()].filter((key) => this.#notYetStored(key).length).length;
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
    if (!sameRulings(rulingsOf(item), seen)) return { conflict: true };
    if (!edits.length) return {};
    const before = this.#records.get(item.key);
    const rulings = { ...before?.rulings };
    // A slow clock must not make a decision older than the one that it replaces.
    const when = [`${new Date().toISOString().slice(0, 19)}Z`, ...seen.map((ruling) => ruling.when)].sort().at(-1);
    for (const ruling of edits.flatMap((edit) => rulingsFrom(item, edit))) {
      const isComment = ruling.status === "comment";
      // A ruling that replaces a stored one carries the comments in its own note.
      for (const [slot, old] of Object.entries(rulings)) if (!isComment && slotOf(old) === slotOf(ruling)) delete rulings[slot];
      rulings[isComment ? `${slotOf(ruling)} ${ruling.note}` : slotOf(ruling)] = { ...ruling, when, chosen, handle: item.handle, auditRate: data.auditRate };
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
      const rulings = this.#notYetStored(key);
      const whole = { id: record.id, state: this.#stateByKey.get(key), definitions: this.#definitions };
      lines.push(...downloadLines(key, whole, rulings, who));
      if (rulings.length) this.#keep(key, { id: record.id, rulings: record.rulings, downloaded: Date.now() });
    }
    return lines.join("");
  }

  /** The records that were never downloaded from reports that this file has replaced, by their names in the storage. */
  leftBehind() {
    const names = storage.names("decision:").map((name) => `decision:${name}`);
    const others = names.filter((name) => !name.startsWith(this.#prefix)).map((name) => [name, storage.get(name)]);
    return new Map(others.filter(([, record]) => record?.state && record.page === location.pathname));
  }

  downloadLeftBehind(who) {
    const lines = ([name, record]) => downloadLines(name.split(":").at(-1), record, Object.values(record.rulings), who);
    return [...this.leftBehind()].flatMap(lines).join("");
  }

  /** The rulings of a record that differ from those in the file. */
  #notYetStored(key) {
    const record = this.#records.get(key);
    const stored = data.rulings[key] ?? [];
    return Object.values(record?.rulings ?? {}).filter((own) => {
      // An earlier download may have been imported, so even a return to what the file holds has to be said.
      if (record.downloaded) return true;
      const same = stored.find((ruling) => slotOf(ruling) === slotOf(own));
      if (!same) return own.status !== "withdraw";
      return !sameJson([same.status, same.label, same.note], [own.status, own.label, own.note]);
    });
  }

  /** Every report has records of its own, which would otherwise fill the browser's storage in the end. */
  #dropOldRecords() {
    for (const name of storage.names("decision:").map((each) => `decision:${each}`)) {
      const { state, downloaded } = storage.get(name) ?? {};
      const isOld = typeof downloaded === "number" && Date.now() - downloaded > KEEP_DOWNLOADED_MS;
      if (isOld && !state && !name.startsWith(this.#prefix)) storage.set(name, null);
    }
  }

  #load() {
    for (const key of new Set([...this.#records.keys(), ...storage.names(this.#prefix)])) this.#loadRecord(key);
  }

  #loadRecord(key) {
    if (!this.#unsaved.has(key)) this.#apply(key, storage.get(this.#prefix + key));
  }

  #keep(key, record) {
    if (storage.set(this.#prefix + key, record)) this.#unsaved.delete(key);
    else this.#unsaved.add(key);
    this.#apply(key, record);
    warn(this.atRisk ? "This browser's storage is full or blocked. Download your decisions before you leave this page, or they are lost." : "");
  }

  #apply(key, record) {
    if (record) this.#records.set(key, record);
    else this.#records.delete(key);
    const { comment: comments = [], ...byStatus } = Object.groupBy(this.#notYetStored(key), (ruling) => ruling.status);
    const own = Object.values(byStatus).flat();
    const slots = new Set(own.map(slotOf));
    const withComments = (ruling) => {
      const added = comments.filter((comment) => slotOf(comment) === slotOf(ruling)).map((comment) => comment.note);
      return added.length ? { ...ruling, added: added.join("\n") } : ruling;
    };
    const stored = (data.rulings[key] ?? []).filter((ruling) => !slots.has(slotOf(ruling))).map(withComments);
    rulingsByKey.set(key, [...stored, ...own.filter((ruling) => ruling.status !== "withdraw")]);
  }
}

/** The rows of a download for one text. Rulings that were made together share a row. */
function downloadLines(key, { id, state, definitions }, rulings, who) {
  const line = (group) => {
    const { status: decision, unnamed, note, when, chosen, auditRate } = group[0];
    const checks = group.flatMap(fingerprintsOf).map((fingerprint) => definitions[fingerprint]);
    const names = checks.map((definition) => JSON.parse(definition).name);
    const labels = group.flatMap(({ label }, position) => (label === null ? [] : [[names[position], String(label)]]));
    const row = {
      format: 2,
      key, id, decision,
      check: unnamed ? [] : names,
      label: Object.fromEntries(labels),
      note, chosen, when, who,
      audit_rate: auditRate,
      covered: names,
      checks_json: checks,
      state_json: state,
    };
    return `${JSON.stringify(row)}\n`;
  };
  const together = Map.groupBy(rulings, (r) => JSON.stringify([r.handle, r.when, r.status, r.note, r.unnamed && slotOf(r)]));
  return [...together.values()].map(line);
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
