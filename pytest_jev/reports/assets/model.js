// The run, and each case's status under the decisions that stand.
//
// An "item" is one row of the list. A "ruling" is one part of a decision, as core/verdict.py stores it.

const data = JSON.parse($("data").textContent);
const items = data.items;
/** The rulings on each text, by its key. */
const rulingsByKey = new Map(Object.entries(data.rulings));
/** What precedents make of each item's checks, by the item's position and then the check's name. */
let findings = data.findings;

function unpack(position) {
  const [check, judged, answer, pOk, limits, judge, probabilities, explanation, first] = data.shared[position];
  const [passAt, failAt, source] = data.shared[limits];
  return {
    check: data.shared[check],
    answer: data.shared[answer],
    judge: data.shared[judge],
    first: first && unpack(first),
    judged, pOk, passAt, failAt, source, probabilities, explanation,
  };
}

const unpacked = [];
items.forEach((item, position) => {
  item.position = position;
  item.results = (item.results ?? []).map((shared) => (unpacked[shared] ??= unpack(shared)));
  item.id ??= "";
  item.key ??= "";
  item.tags ??= [];
});

/** A "group" is a case with parts, such as samples or turns. Each part is an item or another group. */
function linkParts(group) {
  group.parts = group.parts.map((part) => Object.assign(part.parts ? linkParts(part) : items[part], { group }));
  return group;
}
data.groups.forEach(linkParts);

const fingerprintsOf = (ruling) => Object.keys(ruling.checks);
const sameRulings = (one, other) => sameJson(...[one, other].map((rulings) => rulings.map((each) => JSON.stringify(each)).sort()));

/** The rulings that apply to an item. One text may have others, for checks that another test asked. */
function rulingsOf(item) {
  const stored = rulingsByKey.get(item.key);
  if (!stored || item.notAsked) return [];
  const asked = (fingerprint) => item.results.some((result) => result.check.fingerprint === fingerprint);
  return stored.filter((ruling) => fingerprintsOf(ruling).every(asked));
}

const rulingAmong = (rulings, check) => rulings.find((ruling) => !ruling.unnamed && check.fingerprint in ruling.checks);
const rulingOn = (item, result) => rulingAmong(rulingsOf(item), result.check);
const findingOn = (item, result) => findings[item.position]?.[result.check.name];
/** The status of a check before any ruling on this text. */
const undecidedStatus = (item, result) => findingOn(item, result)?.status ?? result.judged;
const checkStatus = (item, result) => rulingOn(item, result)?.status ?? undecidedStatus(item, result);

/** The results that a decision on the whole case covers. */
function covered(item) {
  const deciding = item.results.filter((result) => result.check.decides);
  return item.byRule || !deciding.length ? item.results : deciding;
}

/** Such a case is neither passed nor failed: a person only picks its true answers. */
function onlyLabelled(item) {
  const nothingDecides = item.handle && !item.byRule && !item.results.some((result) => result.check.decides);
  return Boolean(item.toPick || nothingDecides);
}

/** The status that people gave a case, or null if the judge still has a say. */
function decided(item) {
  const rulings = rulingsOf(item);
  if (!rulings.length) return null;
  if (rulings.some((ruling) => ruling.status === "fail")) return "fail";
  return covered(item).every((result) => rulingAmong(rulings, result.check)) ? "pass" : null;
}

/** The rule of `Verdict.status`, since a file has no server to ask. Where no check decides, nothing waits. */
function status(item) {
  if (!item.handle) return "error";
  const statuses = (results) => results.map((result) => checkStatus(item, result));
  if (!item.byRule) return decided(item) ?? worst(statuses(item.results));
  // A battery's rule has a say until a person or a precedent has spoken on every check that a judge answers.
  const spoken = item.results.filter((result) => rulingOn(item, result) || findingOn(item, result));
  const passedInCode = (result) => result.pOk === null && result.judged === "pass";
  const isReplaced = item.position in findings && item.results.every((result) => spoken.includes(result) || passedInCode(result));
  return decided(item) ?? worst([...statuses(spoken), !isReplaced && item.byRule]);
}

const worst = (statuses) => ["fail", "review", "pass"].find((each) => statuses.includes(each)) ?? "reported";

/** Whether a precedent made the case pass or fail, whatever a person has said of it since. */
function settledByPrecedent(item) {
  if (!(item.position in findings)) return false;
  const overall = rulingsOf(item).length ? worst(item.results.map((result) => undecidedStatus(item, result))) : status(item);
  return overall !== "review" && Object.values(findings[item.position]).some((finding) => finding.status === overall);
}

/** A triaged failure whose cause is known has not passed anything, so it gets no green. */
const shownStatus = (item) => (onlyLabelled(item) && status(item) === "pass" ? "reported" : status(item));

function partStatus(part) {
  if (!part.parts) return status(part);
  const statuses = part.parts.map(partStatus);
  const having = (wanted) => statuses.filter((each) => each === wanted).length;
  if (having("pass") >= part.minPass) return "pass";
  return statuses.length - having("fail") >= part.minPass ? "review" : "fail";
}

const wholeCase = (part) => (part.group ? wholeCase(part.group) : part);

/** A doubtful sample or turn waits only while it could change its case's status. */
const waits = (item) => status(item) === "review" && partStatus(wholeCase(item)) === "review";

/** Tests that judge one text by the same checks share a row. */
function distinct(list) {
  const seen = new Set();
  return list.filter((item) => !seen.has(item.handle) && seen.add(item.handle));
}

// The audit goes by key, so that a reviewer who stops early has still decided a random sample.
const audit = items.filter((item) => item.audit).sort((a, b) => (a.key < b.key ? -1 : 1));

/** The rows of a view. A filter applies first, so that it finds a shared text by any of its tests. */
function rowsOf(view, fits = () => true) {
  const fitting = view.items().filter(fits);
  return view.everyTest ? fitting : distinct(fitting);
}

/** In a view with `isOpen`, that says whether a case still needs a person. */
const VIEWS = {
  queue: {
    title: "Queue",
    // A case that was settled stays listed, so that it can be looked at again.
    items: () => items.filter((item) => (item.queued ||= waits(item))),
    isOpen: waits,
    done: "The queue is settled.",
    empty: "Nothing waits for review.",
  },
  precedents: {
    title: "Precedents",
    items: () => items.filter(settledByPrecedent),
    isOpen: (item) => !decided(item),
    onlyIfAny: true,
    done: "You have checked all that precedents settled.",
    empty: "No precedent settled a case of this run.",
  },
  audit: {
    title: "Audit",
    items: () => audit,
    isOpen: (item) => !decided(item),
    done: "The audit is settled.",
    empty: "No case of this run is in the audit sample.",
  },
  failed: {
    title: "Failed",
    items: () => items.filter((item) => ["fail", "error"].includes(status(item))),
    everyTest: true,
    empty: "No case failed.",
  },
  decided: {
    title: "Decided",
    items: () => items.filter((item) => rulingsOf(item).length),
    empty: "Nobody has decided a case of this run.",
  },
  all: { title: "All", items: () => items, everyTest: true, empty: "This run has no cases." },
};
