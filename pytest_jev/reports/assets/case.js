// The case on show: its heading, the decisions on it, the judge's doubts, its text and its other checks.

const FLAG_NAMES = {
  shadow: "in shadow",
  xfail: "xfail",
  must_pass: "must pass",
  caught: "failure caught by the test",
  cut_short: "ended its test early",
  retried: "its test was rerun",
  evaluated: "only evaluated",
};

/** The pixels that the reply's heading and its first three lines take. */
const REPLY_IN_SIGHT = 100;

/** Whether fields are shown exactly as the judge got them. It holds for every case until it is switched back. */
let showRaw = false;

function statusPill(item) {
  if (!item.toPick) return pill(shownStatus(item));
  if (status(item) === "review") return pill("review", `pick a ${item.toPick}`);
  const result = item.results.find(({ check }) => check.name === item.toPick);
  const likeliest = result.check.options[result.probabilities.indexOf(Math.max(...result.probabilities))];
  return pill("reported", `${item.toPick}: ${rulingOn(item, result)?.label ?? likeliest?.name}`);
}

function heading(item, blind) {
  const flags = blind ? [] : (item.flags ?? []);
  return h(
    "header",
    blind ? pill("hidden", "audit") : statusPill(item),
    h("h2", visible(item.id)),
    h(
      "p.muted",
      item.tags.map((tag) => h("span.tag", visible(tag))),
      flags.map((flag) => h("span.flag", FLAG_NAMES[flag] ?? flag)),
      item.latency && h("span.latency", `the app took ${item.latency.toFixed(item.latency < 1 ? 2 : 1)} s`),
      item.test && h("span", visible(item.test)),
      item.key && h("code", { title: `The key of this text: ${item.key}` }, item.key.slice(0, 12)),
    ),
  );
}

function notices(item, blind) {
  const notice = (text) => h("p.notice", text);
  if (item.error) return h("p.notice.error", item.error);
  if (blind) {
    // A decision that is made or changed in sight of the judge's answers cannot measure the judge.
    const isComplete = decided(item) && !rulingsOf(item).some((ruling) => ruling.unnamed);
    const link = isComplete && h("a", { href: `#view=all&case=${item.handle}` }, "See the judge's answers in All");
    return notice(["This case was picked at random. The judge's answers are hidden, so that your decision can measure the judge. ", link]);
  }
  return [
    item.notAsked && h("p.notice.error", `This case fails because ${item.notAsked}. The judge was not asked, and no decision changes that.`),
    partButtons(item),
    item.fault && notice(item.fault),
    item.toPick && status(item) === "review" && notice(`Pick the ${item.toPick}, then save.`),
    !item.toPick && onlyLabelled(item) && !item.notAsked && notice("No check decides here, so nothing waits. You can pick the true answers and save them."),
    !item.toPick && item.byRule && !item.notAsked && !decided(item) && notice(`The battery's own rule says: ${STATUS_NAMES[item.byRule]}.`),
  ];
}

/** One line for each thing that one person said, so that every note stands beside its own author. */
function decisionLines(rulings, areLabels = false) {
  const line = (group) => {
    const { status: said, unnamed, who, when, note, added } = group[0];
    const names = group.map(({ checks, label }) => Object.values(checks)[0] + (label === null ? "" : ` = ${label}`));
    const verb = areLabels ? "Answered" : { pass: "Passed", fail: "Failed" }[said];
    const author = who === undefined ? "you (in this browser)" : who || "a person";
    return h(
      `p.decision.${areLabels ? "reported" : said}`,
      h("b", `${verb} by ${visible(author)}`),
      h("span.muted", when && ` on ${when.slice(0, 10)}`, `: ${unnamed ? "no check named" : visible(names.join(", "))}`),
      note && h("q", { dir: "auto" }, visible(note)),
      added && h("q", { dir: "auto" }, visible(`You: ${added}`)),
    );
  };
  const sorted = rulings.toSorted((a, b) => (b.status === "fail") - (a.status === "fail") || newestFirst(a, b));
  return [...Map.groupBy(sorted, (r) => JSON.stringify([r.status, r.unnamed, r.who, r.when.slice(0, 10), r.note, r.added])).values()].map(line);
}

function decisionCard(item) {
  const rulings = rulingsOf(item);
  if (!rulings.length) return null;
  const button = h("button.small", { id: "withdraw", onclick: withdraw, title: "Remove the decision, so that the judge's verdict stands" }, "Withdraw");
  return h(".decisions", h("div", decisionLines(rulings, onlyLabelled(item))), button);
}

/** Draws a case. `text` is null if this file does not hold it. The checks are drawn by `drawChecks`. */
function drawCase(item, text, blind) {
  const cutOff = item.notAsked && item.start && `Here ${item.notAsked}.`;
  const leftOut = item.key && h("p.notice", `The text is left out of this file, so the case cannot be decided here. It starts: ${item.start ?? ""}`);
  const stated = item.stated && !blind && h("p.stated", data.statedNotice);
  const earlier = !blind && text?.earlier;
  const brief = (result) => h("span", h("b", `${visible(result.check.name)}: `), visible(answerOf(item, result)));
  const conversation = text?.later && !showRaw && conversationAround(item, text, blind);
  fill(
    $("case"),
    heading(item, blind),
    notices(item, blind),
    decisionCard(item),
    !blind && h("p", { id: "in-brief" }, splitChecks(item)[0].map(brief), earlier && h("span.earlier", `An earlier reply was ${failedBefore(earlier) ? "failed" : "passed"}. See below.`)),
    h("section.checks", { id: "doubts" }, h("ul", { id: "leading-checks" }), stated),
    earlier && earlierCard(earlier),
    text ? fields(text, { raw: showRaw || Boolean(item.toPick), onToggleRaw: toggleRaw, ending: cutOff, conversation }) : leftOut,
    h("section.checks", h("ul", { id: "other-checks" })),
    checksFooter(item, blind),
  );
  // Of an output that holds several messages, the last is the one that is judged, unless the checks are on all turns.
  const messages = $("case").querySelector(":not(.conversation) > .output .body:has(.turn)");
  if (messages && item.group?.by !== "turns") messages.scrollTop = messages.scrollHeight;
  drawEvidence(text && !blind ? text.sentences : {}, $("case").querySelector(".output .body"));
}

/** If the doubted checks push the reply's first lines off the screen, they follow it, and a line for each stays above. */
function keepReplyInSight() {
  const pane = $("case");
  pane.classList.remove("reply-first");
  const reply = pane.querySelector(".output");
  if (reply && reply.getBoundingClientRect().top + REPLY_IN_SIGHT > pane.getBoundingClientRect().bottom) pane.classList.add("reply-first");
}

function drawChecks(draft, blind) {
  const [leading, others] = splitChecks(draft.item, blind);
  const rows = (results) => results.map((result) => checkRow(draft.item, result, draft, blind));
  fill($("leading-checks"), rows(leading));
  fill($("other-checks"), rows(others));
}
