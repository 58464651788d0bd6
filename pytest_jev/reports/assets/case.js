// The case on show, and what the person is about to say of it.

const FLAGS = {
  shadow: "in shadow",
  xfail: "xfail",
  must_pass: "must pass",
  caught: "failure caught by the test",
  cut_short: "ended its test early",
  retried: "its test was rerun",
  evaluated: "only evaluated",
};

/** Such a case is neither passed nor failed: a person only picks its true answers. */
const onlyLabelled = (item) => Boolean(item.toPick || (item.handle && !item.byRule && !item.results.some((result) => result.check.decides)));

class Draft {
  /** The names of the ticked checks while the person is asked which ones fail; otherwise null. */
  failing = null;
  labels = new Map();
  /** Whether a ruling may be made. Not before the text is on show. */
  allowed = false;

  constructor(item, changed) {
    Object.assign(this, { item, changed, seen: marks.get(item.handle) });
    for (const result of item.results) {
      const option = result.check.options.find(({ label }) => label === rulingOn(item, result)?.label);
      if (option) this.labels.set(result.check.name, option);
    }
    this.note = allRulings(this.seen).find((ruling) => ruling.note)?.note ?? "";
  }

  get mayPass() {
    return this.allowed && (!this.item.toPick || this.labels.has(this.item.toPick));
  }

  get mayFail() {
    return this.allowed && !onlyLabelled(this.item);
  }

  #named = (status) =>
    this.item.results.filter((result) => rulingOn(this.item, result)?.status === status).map((r) => r.check.name);

  #rejects = (result) => result.check.decides && this.labels.get(result.check.name)?.ok === false;

  /** Only what a person said is ticked beforehand, never what the judge said. */
  ask() {
    const rejected = this.item.results.filter(this.#rejects).map((result) => result.check.name);
    this.failing ??= new Set([...this.#named("fail"), ...rejected]);
    this.changed();
  }

  cancel() {
    this.failing = null;
    this.changed();
  }

  tick(name) {
    if (!this.failing.delete(name)) this.failing.add(name);
    const result = this.item.results.find((each) => each.check.name === name);
    if (result.check.decides && this.#rejects(result) !== this.failing.has(name)) this.labels.delete(name);
    this.changed();
  }

  pick(check, option) {
    if (option) this.labels.set(check.name, option);
    else this.labels.delete(check.name);
    if (!option || !check.decides) return this.changed();
    if (!option.ok) this.ask();
    this.failing?.[option.ok ? "delete" : "add"](check.name);
    this.changed();
  }

  /** In the columns that `decide` imports. With `othersPass`, the unticked checks are ruled as passes. */
  said(decision, othersPass) {
    const check = decision === "fail" ? [...this.failing] : [];
    // A check that a person had failed and has now unticked was asked about too.
    const asked = othersPass ? covered(this.item).map((result) => result.check.name) : [...this.#named("fail"), ...this.#ownPasses()];
    const kept = this.item.results.filter((r) => this.labels.has(r.check.name) && !(decision === "pass" && this.#rejects(r)));
    return {
      decision,
      check,
      passed: check.length ? asked.filter((name) => !check.includes(name)) : [],
      label: Object.fromEntries(kept.map(({ check: { name } }) => [name, String(this.labels.get(name).label)])),
      note: this.note.trim(),
    };
  }

  /** In the file, a new ruling replaces the last one whole, so it repeats that one's passes. */
  #ownPasses = () => (this.seen?.said ? this.#named("pass") : []);
}

function heading(item, blind) {
  const labels = [...item.tags.map((tag) => h("span.tag", tag)), ...(blind ? [] : (item.flags ?? [])).map((flag) => h("span.flag", FLAGS[flag]))];
  return h(
    "header",
    h(".title", blind ? pill("hidden", "audit") : pill(status(item)), h("h2", visible(item.id))),
    h("p.muted", item.key && h("code", { title: item.key }, item.key.slice(0, 12)), item.test && h("span", item.test), labels),
  );
}

function samples(item, open) {
  const all = groups.get(item.group);
  const link = (sample, position) =>
    h(`button.sample.${status(sample)}`, { onclick: () => open(sample), ariaPressed: sample === item, title: WORDS[status(sample)] }, `${position + 1}`);
  return h("p.notice.samples", `${item.minPass} of ${all.length} samples must pass`, all.map(link), "Together:", pill(groupStatus(item)));
}

function notices(item, blind, open) {
  const mark = marks.get(item.handle);
  const last = allRulings(mark).sort((a, b) => Boolean(a.note) - Boolean(b.note) || (a.when < b.when ? -1 : 1)).at(-1);
  const what = mark?.rejection ? "Failed on no named check" : ruled(item) ? `Ruled ${ruled(item)}` : "Partly ruled";
  return [
    item.error && h("p.notice.error", item.error),
    item.blank && h("p.notice", "A blank output fails, and no ruling changes that."),
    blind && h("p.notice", "A random sample. The judge's answer stays hidden until you rule, so that your ruling can measure the judge."),
    !blind && item.group && samples(item, open),
    item.toPick && h("p.notice", `Pick the ${item.toPick} below, then save.`),
    !item.toPick && onlyLabelled(item) && h("p.notice", "No check decides here, so nothing waits. You can pick the true answers and save them."),
    !blind && !item.toPick && item.byRule && !item.blank && !ruled(item) && h("p.notice", `The battery's own rule says: ${WORDS[item.byRule]}.`),
    last && rulingLine(last, what),
  ];
}

/** The least supported sentence of a check that did not pass. */
const weakest = (item) => item.results.find((result) => result.where && checkStatus(item, result) !== "pass")?.where;

async function textOf(item, blind) {
  if (backend.hasText(item)) return fields(await backend.text(item), !blind && weakest(item));
  if (!item.key) return h("div");
  return h("p.notice", `The text is left out of this file, so the case cannot be ruled on here. It starts: ${item.preview}`);
}
