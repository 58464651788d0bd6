// Each check: the judge's answer, its question, and the sentences that it doubts.

const WORST_FIRST = ["fail", "review", "pass", "reported"];
const NEAR_THE_TOP = 110;

/** Shows how likely the judge finds the check to be met, between the thresholds. */
function meter({ pOk, passAt, failAt, source, judged, first }) {
  const left = (p) => `${p * 100}%`;
  const zone = (kind, from, to) => h(`i.zone.${kind}`, { style: { left: left(from), width: left(to - from) } });
  const title =
    `The judge gives ${percent(pOk)} that this check is met. ` +
    `It fails up to ${percent(failAt)} and passes from ${percent(passAt)} (${source}).`;
  return h(
    ".meter",
    { role: "img", ariaLabel: title, title },
    h(".track", zone("fail", 0, failAt), zone("review", failAt, passAt), zone("pass", passAt, 1)),
    first?.pOk != null && h("i.knob.first", { style: { left: left(first.pOk) } }),
    h(`i.knob.${judged}`, { style: { left: left(pOk) } }),
  );
}

/** Picking an answer labels the check. A yes/no check that decides needs none: its pass or fail says it. */
function options({ check, probabilities }, draft, blind) {
  if (check.type === "noul" && check.decides) return null;
  const button = (option, position) => {
    const picked = draft.labels.get(check.name) === option;
    const [kind, sense] = option.ok ? ["ok", "Acceptable. "] : ["bad", "Not acceptable. "];
    return h(
      `button.option.${check.decides ? kind : ""}`,
      {
        name: `${check.name}=${option.label}`,
        onclick: () => draft.pick(check, picked ? null : option),
        ariaPressed: picked,
        title: `${check.decides ? sense : ""}${option.means}\nClick to store this as the true answer.`,
      },
      h("span", option.name),
      !blind && position in probabilities && h("small", percent(probabilities[position])),
    );
  };
  return h(".options", check.options.map(button));
}

function question({ type, question: text, options: answers }) {
  const words = text.split(/`([^`]+)`/).map((part, position) => (position % 2 ? h("code", part) : visible(part)));
  if (type !== "noul") return h("p.question", words);
  // The options are in the order of the question's own yes and no, which a name such as "hallucinated" turns round.
  const [yes, no] = answers;
  const meanings = [yes.means && ` Yes: ${yes.means}.`, no.means && ` No: ${no.means}.`];
  return h("p.question", yes.label === false && "Asked the other way round: ", words, meanings, no.ok && " The check passes if not.");
}

/** The one judge that answered every check at the first asking, if there is one. */
function soleJudge({ results }) {
  return results.every(({ judge, first }) => judge === results[0].judge && !first) && results[0]?.judge;
}

function checkRow(item, result, draft, blind) {
  const { check, judge, first } = result;
  const ruling = rulingOn(item, result);
  const shown = ruling && !onlyLabelled(item) ? pill(ruling.status, `decided ${ruling.status}`) : !blind && pill(result.judged);
  const asked = [question(check), options(result, draft, blind)];
  if (blind) return h("li.check", h(".title", h("b.name", visible(check.name)), shown), asked);
  return h(
    `li.check.${checkStatus(item, result)}`,
    h(".title", shown, h("p.answer", h("b.name", `${visible(check.name)}: `), result.answer), result.pOk !== null && meter(result)),
    result.explanation && h("p.explanation", { dir: "auto" }, h("b", "The judge's reason: "), visible(result.explanation)),
    asked,
    judge && !soleJudge(item) && h("p.judge", `Answered by ${judge}`, first && `, after ${first.judge} said: ${first.answer}`),
  );
}

/** The checks that a reader must look at, the worst first, and the others. An audit must not tell them apart. */
function splitChecks(item, blind) {
  if (item.notAsked) return [[], []];
  const rank = (result) => WORST_FIRST.indexOf(result.judged);
  const leads = (result) => result.check.name === item.toPick || (!blind && rank(result) < 2);
  const leading = item.results.filter(leads).sort((a, b) => rank(a) - rank(b));
  return [leading, item.results.filter((result) => !leads(result))];
}

/** Each judged sentence of the output, the least supported first. */
function judgedSentences(item, text) {
  const result = item.results.find((each) => each.where && each.judged !== "pass");
  if (!result) return [];
  // A run of an earlier release names the least supported sentence, and no more.
  const sentences = text.sentences[result.check.name] ?? [[result.where, null, undefined]];
  return sentences
    .map(([words, pOk, evidence]) => ({ words, pOk, evidence, doubted: words === result.where || pOk < result.passAt }))
    .sort((a, b) => a.pOk - b.pOk);
}

/** Brings a passage near the top of the sources, since their lower part may be off screen. */
function scrollSourcesTo(mark) {
  const sources = $("sources");
  const top = mark.getBoundingClientRect().top - sources.getBoundingClientRect().top + sources.scrollTop;
  if (top < NEAR_THE_TOP * 2) return void (sources.scrollTop = 0);
  // One of the last passages can come up only if there is room below it.
  sources.style.height = `${sources.offsetHeight}px`;
  sources.lastChild.style.paddingBottom = `${sources.offsetHeight - NEAR_THE_TOP}px`;
  sources.scrollTop = top - NEAR_THE_TOP;
}

/** Marks the doubted sentences in the output, and gives a table that sets each sentence beside its passage. */
function evidenceTable(sentences, body) {
  let evidenceMarks = [];
  const showEvidence = (sentence) => {
    unmark(evidenceMarks);
    evidenceMarks = sentence.evidence ? markText($("sources"), sentence.evidence, "evidence") : [];
    if (evidenceMarks.length) scrollSourcesTo(evidenceMarks[0]);
  };
  const support = ({ pOk }) => (pOk === null ? "" : `${percent(pOk)} likely to be supported`);
  for (const sentence of sentences.filter((each) => each.doubted)) {
    const marks = markText(body, sentence.words, sentence === sentences[0] ? "doubted most" : "doubted");
    for (const mark of marks) Object.assign(mark, { title: support(sentence), onclick: () => showEvidence(sentence) });
  }
  const quote = (text) => h("p.quote", { dir: direction(text) }, visible(showRaw ? text : text.replace(/\*\*|^[-*] /g, "").replaceAll("\\n", " ")));
  const row = (sentence) =>
    h(
      ".sentence",
      { onclick: () => showEvidence(sentence) },
      h(sentence.doubted ? ".doubted" : ".supported", h("h4", sentence.doubted ? "Doubted sentence" : "Sentence", h("span", support(sentence))), quote(sentence.words)),
      sentence.evidence !== undefined &&
        h(".evidence", h("h4", "Closest passage"), sentence.evidence ? quote(sentence.evidence) : h("p.muted", "No passage comes close.")),
    );
  const [weakest, ...others] = sentences;
  const alsoDoubted = others.filter((sentence) => sentence.doubted).length;
  const summary = `${plural(others.length, "more sentence")}, ${alsoDoubted || "none"} of them doubted`;
  showEvidence(weakest);
  return [row(weakest), others.length > 0 && h("details", h("summary", summary), others.map(row))];
}

function checksFooter(item, blind) {
  const skipped = data.shared[item.notChecked];
  return h(
    "p.muted.footnote",
    !blind && soleJudge(item) && `Judged by ${soleJudge(item)}. `,
    skipped && `Not checked, as the field that it needs was not given: ${skipped.join(", ")}.`,
  );
}
