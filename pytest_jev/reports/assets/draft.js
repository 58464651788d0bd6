// What the person is about to say of the case on show, and the edits that this comes to.

/** Notes that were typed but not stored yet, by handle. They wait here while other cases are on show. */
const unsavedNotes = new Map();

/** A ruling that was made in a report file has no name on it. There, we know the reader's name from their last download. */
const isMine = (ruling) => ruling.who === undefined || ruling.who === (data.who ?? storage.get("who"));
const joinLines = (...texts) => texts.filter(Boolean).join("\n");
/** A note that moves into another person's ruling names who wrote it. */
const quotedNote = (ruling) => joinLines(ruling.note && ruling.who && !isMine(ruling) ? `${ruling.who}: ${ruling.note}` : ruling.note, ruling.added);
const newestFirst = (a, b) => b.when.localeCompare(a.when);

class Draft {
  /** The names of the ticked checks while the person is asked which ones fail; otherwise null. */
  failing = null;
  /** The picked option of each check, by the check's name. */
  labels = new Map();
  /** Whether the case may be decided. It may not before its text has been on screen. */
  allowed = false;
  /** The decision on an earlier reply to the case, if one is on show. */
  earlier = null;

  constructor(item, onChange) {
    Object.assign(this, { item, onChange, seen: rulingsOf(item) });
    for (const { check } of item.results) {
      const option = check.options.find(({ label }) => label === rulingAmong(this.seen, check)?.label);
      if (option) this.labels.set(check.name, option);
    }
    this.status = this.seen.some((ruling) => ruling.status === "fail") ? "fail" : "pass";
    /** The ruling whose note the box starts with. A colleague's note is never in the box, so it cannot be rewritten. */
    this.noted = this.seen.filter((ruling) => ruling.status === this.status && ruling.note && isMine(ruling)).sort(newestFirst)[0];
  }

  /** The text of the note box. Why a case passed is not offered as the reason why it fails. */
  get note() {
    const stored = this.failing && this.status === "pass" ? "" : (this.noted?.note ?? "");
    return unsavedNotes.get(this.item.handle) ?? stored;
  }

  set note(text) {
    unsavedNotes.delete(this.item.handle);
    if (text !== this.note) unsavedNotes.set(this.item.handle, text);
  }

  get noteIsEdited() {
    return unsavedNotes.has(this.item.handle);
  }

  get mayPass() {
    return this.allowed && (!this.item.toPick || this.labels.has(this.item.toPick) || this.seen.length > 0);
  }

  get mayFail() {
    return this.allowed && !onlyLabelled(this.item);
  }

  /** Starts to ask which checks fail. Only what a person said is ticked beforehand, never what the judge said. */
  ask() {
    const checks = covered(this.item).map((result) => result.check);
    const failed = checks.filter((check) => this.#pickFails(check) || (this.#wasFailed(check) && !this.labels.has(check.name)));
    this.failing ??= new Set(failed.map((check) => check.name));
    this.onChange();
  }

  cancel() {
    this.failing = null;
    this.onChange();
  }

  tick(check) {
    if (!this.failing.delete(check.name)) this.failing.add(check.name);
    if (check.decides && this.#pickFails(check) !== this.failing.has(check.name)) this.labels.delete(check.name);
    this.onChange();
  }

  /** Picks the true answer to a check, or with null takes the pick back. */
  pick(check, option) {
    if (option) this.labels.set(check.name, option);
    else this.labels.delete(check.name);
    if (option && check.decides && option.ok) this.failing?.delete(check.name);
    if (this.#pickFails(check)) {
      this.ask();
      this.failing.add(check.name);
    }
    this.onChange();
  }

  /** The edits that pass or fail the case. With `othersPass`, the checks that are not ticked pass. */
  decisionEdits(decision, othersPass) {
    const wanted = this.item.results.map(({ check }) => ({ check, ...this.#wanted(check, decision, othersPass) }));
    const shown = covered(this.item).map((result) => result.check);
    const unnamed = decision === "fail" && !this.failing.size;
    if (unnamed && wanted.every(({ check, status }) => status === "pass" || !shown.includes(check))) {
      throw new Error("Your picks pass every check, so the case cannot fail. Tick a check that fails.");
    }
    const changes = wanted.map((each) => ({ ...each, was: rulingAmong(this.seen, each.check) }));
    const names = shown.map((check) => check.name);
    if (unnamed) {
      const was = this.seen.find((ruling) => ruling.unnamed && fingerprintsOf(ruling).length === names.length);
      changes.unshift({ status: "fail", label: null, was });
    }
    const replaced = this.seen.filter((ruling) => ruling.unnamed && isReplaced(ruling, wanted));
    const inherited = joinLines(...replaced.filter((ruling) => !isMine(ruling)).map(quotedNote));
    const edits = changes.flatMap((change) => {
      const { check, status, label, was } = change;
      if (!status) return was ? [this.#edit(was, "withdraw")] : [];
      const note = joinLines(status === "fail" && inherited, this.#noteFor(change, decision));
      if (was && sameJson([was.status, was.label, was.note], [status, label, note])) return [];
      const picked = label === null ? {} : { [check.name]: String(label) };
      return [{ decision: status, check: check ? [check.name] : [], covered: names, label: picked, note }];
    });
    const withdrawals = replaced.map((ruling) => this.#edit(ruling, "withdraw"));
    return [...edits, ...withdrawals, ...this.#comments(decision, edits)];
  }

  /** The edits that repeat the earlier decision, check by check. There are none unless they settle the case. */
  againEdits() {
    if (!this.earlier || decided(this.item)) return [];
    const names = covered(this.item).map((result) => result.check.name);
    const decision = failedBefore(this.earlier) ? "fail" : "pass";
    const edits = this.earlier.rulings.flatMap((ruling) => {
      // The old note goes along, so that the reason is still there on the third day.
      const note = ruling.status === decision && this.noteIsEdited ? this.note.trim() : quotedNote(ruling);
      if (ruling.unnamed) return [{ decision: "fail", check: [], covered: names, label: {}, note }];
      const [name] = Object.values(ruling.checks);
      const { check } = this.item.results.find((result) => result.check.name === name) ?? {};
      const keepsLabel = ruling.label !== null && check?.fingerprint in ruling.checks;
      const label = keepsLabel ? { [name]: String(ruling.label) } : {};
      return check && !rulingAmong(this.seen, check) ? [{ decision: ruling.status, check: [name], covered: names, label, note }] : [];
    });
    const isPassed = (result) => edits.some((edit) => edit.check.includes(result.check.name)) || (!this.item.byRule && checkStatus(this.item, result) === "pass");
    const settles = decision === "fail" ? edits.some((edit) => edit.decision === "fail") : covered(this.item).every(isPassed);
    return settles ? edits.sort((a, b) => a.check.length - b.check.length) : [];
  }

  /** The edits that change the note, and nothing else. */
  noteEdits() {
    const typed = this.note.trim();
    const rulings = this.seen.filter((ruling) => this.#holdsNote(ruling) && ruling.note !== typed);
    const edits = rulings.map((ruling) => this.#edit(ruling, ruling.status, typed));
    return [...edits, ...this.#comments(this.status, edits)];
  }

  withdrawalEdits() {
    return this.seen.map((ruling) => this.#edit(ruling, "withdraw"));
  }

  #pickFails = (check) => check.decides && this.labels.get(check.name)?.ok === false;
  #wasFailed = (check) => rulingAmong(this.seen, check)?.status === "fail";

  /** Whether the note box stands for this ruling's note. */
  #holdsNote = (ruling) => isMine(ruling) && ruling.status === this.status && ruling.note === (this.noted?.note ?? "");

  /** If none of `edits` holds the typed note, it is added to the colleagues' rulings, which stay theirs. */
  #comments(status, edits) {
    const typed = this.note.trim();
    if (!this.noteIsEdited || !typed || edits.some((edit) => edit.note.includes(typed))) return [];
    const theirs = this.seen.filter((ruling) => ruling.status === status && !isMine(ruling));
    return theirs.map((ruling) => this.#edit(ruling, "comment", typed));
  }

  /** The status and label that a check is to have. With no status, it is to have no ruling. */
  #wanted(check, decision, othersPass) {
    const was = rulingAmong(this.seen, check);
    const option = this.labels.get(check.name);
    const label = this.#pickFails(check) && decision === "pass" ? null : (option?.label ?? null);
    if (decision === "fail" && this.failing.has(check.name)) return { status: "fail", label };
    if (label !== null) return { status: "pass", label };
    const isCovered = covered(this.item).some((result) => result.check === check);
    const causeIsMissing = this.item.toPick && !this.labels.has(this.item.toPick);
    let passes;
    if (!isCovered) passes = was?.status === "pass" && was.label === null;
    else if (decision === "pass") passes = !causeIsMissing;
    // A check that had been failed and is now unticked was asked about too.
    else passes = this.failing.size > 0 && (othersPass || Boolean(was));
    return { status: passes ? "pass" : null, label };
  }

  /** A ruling that this person changes becomes theirs, so it never carries another person's note as their own. */
  #noteFor({ status, label, was }, decision) {
    const typed = this.note.trim();
    if (was?.status !== status) {
      return status === decision && (this.noteIsEdited || this.noted?.status === status) ? typed : "";
    }
    const isTyped = this.noteIsEdited && status === decision;
    if (isMine(was)) return isTyped && this.#holdsNote(was) ? typed : was.note;
    return was.label === label ? was.note : joinLines(quotedNote(was), isTyped && typed);
  }

  /** An edit of a ruling that is on show. */
  #edit(ruling, decision, note = "") {
    const names = this.item.results.filter(({ check }) => check.fingerprint in ruling.checks).map(({ check }) => check.name);
    const keepsLabel = decision === ruling.status && ruling.label !== null;
    const label = keepsLabel ? { [names[0]]: String(ruling.label) } : {};
    return { decision, check: ruling.unnamed ? [] : names, covered: names, label, note };
  }
}

/** Whether other rulings replace an `unnamed` fail: one of its checks fails, or all of them pass. */
function isReplaced(ruling, wanted) {
  const statuses = wanted.filter(({ check }) => check.fingerprint in ruling.checks).map((each) => each.status);
  return statuses.includes("fail") || statuses.every((each) => each === "pass");
}
