// The run, and each case's status under the rulings that stand.

const data = JSON.parse($("data").textContent);
const items = data.items;
/** By handle: `rejection`, and `rulings` with a ruling or null for each check. */
const marks = new Map(Object.entries(data.marks));
const groups = new Map();

function unpack(position) {
  const [check, judged, pOk, limits, judge, probabilities, reason, where, first] = data.shared[position];
  const [passAt, failAt, source] = data.shared[limits];
  return {
    check: data.shared[check],
    judge: data.shared[judge],
    first: first && unpack(first),
    judged, pOk, passAt, failAt, source, probabilities, reason, where,
  };
}

const unpacked = [];
for (const item of items) {
  item.results = (item.results ?? []).map((position) => (unpacked[position] ??= unpack(position)));
  item.tags ??= [];
  if (item.group) {
    if (!groups.has(item.group)) groups.set(item.group, []);
    groups.get(item.group).push(item);
  }
}

const rulingOn = (item, result) => marks.get(item.handle)?.rulings[item.results.indexOf(result)] ?? null;
const checkStatus = (item, result) => rulingOn(item, result)?.status ?? result.judged;
const allRulings = (mark) => (mark ? [mark.rejection, ...mark.rulings].filter(Boolean) : []);

/** The checks that a ruling on the whole case covers. */
function covered(item) {
  const deciding = item.results.filter((result) => result.check.decides);
  return item.byRule || !deciding.length ? item.results : deciding;
}

/** The status that a person gave, or null if the judge still has a say. */
function ruled(item) {
  const mark = marks.get(item.handle);
  if (!mark) return null;
  if (allRulings(mark).some((ruling) => ruling.status === "fail")) return "fail";
  return covered(item).every((result) => rulingOn(item, result)) ? "pass" : null;
}

/** The rule of `Verdict.status`, as the file has no server to ask. Where nothing decides, nothing waits. */
function status(item) {
  if (!item.handle) return "error";
  const settled = ruled(item) ?? item.byRule;
  if (settled) return settled;
  const statuses = item.results.map((result) => checkStatus(item, result));
  return ["fail", "review", "pass"].find((each) => statuses.includes(each)) ?? "reported";
}

function groupStatus(item) {
  const statuses = groups.get(item.group).map(status);
  const having = (wanted) => statuses.filter((each) => each === wanted).length;
  if (having("pass") >= item.minPass) return "pass";
  return statuses.length - having("fail") >= item.minPass ? "review" : "fail";
}

/** A doubtful sample waits only while it could change its case's status. */
const waits = (item) => status(item) === "review" && (!item.group || groupStatus(item) === "review");

function distinct(list) {
  const seen = new Set();
  return list.filter((item) => !seen.has(item.handle) && seen.add(item.handle));
}

// The audit goes by key, so that a reviewer who stops early has still ruled on a random sample.
const audit = distinct(items.filter((item) => item.audit)).sort((a, b) => (a.key < b.key ? -1 : 1));

/** `open` says whether a case in that view still needs a person. */
const VIEWS = {
  queue: {
    title: "Queue",
    // A case that was settled stays listed, to be looked at again.
    items: () => distinct(items.filter((item) => (item.queued ||= waits(item)))),
    open: waits,
    empty: "Nothing waits for review.",
  },
  audit: {
    title: "Audit",
    items: () => audit,
    open: (item) => !ruled(item),
    empty: "No case of this run is in the audit sample.",
  },
  failed: {
    title: "Failed",
    items: () => items.filter((item) => ["fail", "error"].includes(status(item))),
    empty: "No case failed.",
  },
  ruled: {
    title: "Ruled",
    items: () => distinct(items.filter((item) => marks.has(item.handle))),
    empty: "Nobody has ruled on a case of this run.",
  },
  all: { title: "All", items: () => items, empty: "This run has no cases." },
};
