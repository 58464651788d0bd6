// The sentences that a check doubts, each beside the passage that bears on it. reports/page_evidence.py picks them.

const NEAR_THE_TOP = 110;

/** The table of sentences under each check of the case on show, by the check's name. */
const evidenceByCheck = new Map();
let evidenceMarks = [];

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

function showEvidence({ cited, passage, closest }) {
  unmark(evidenceMarks);
  const quote = cited || closest;
  evidenceMarks = quote ? markText($("sources"), quote, "evidence", passage) : [];
  if (evidenceMarks.length) scrollSourcesTo(evidenceMarks[0]);
}

const support = ({ pOk }) => (pOk === undefined ? "" : `${percent(pOk)} likely to be supported`);

function sentenceRow(sentence) {
  const { words, doubted, cited, closest } = sentence;
  const quote = (text) => h("p.quote", { dir: direction(text) }, visible(showRaw ? text : withoutMarkup(text).replaceAll("\\n", " ")));
  const passage = (title, text) => text !== undefined && h(".evidence", h("h4", title), text ? quote(text) : h("p.muted", "No passage comes close."));
  return h(
    ".sentence",
    { onclick: () => showEvidence(sentence) },
    h(doubted ? ".doubted" : ".supported", h("h4", doubted ? "Doubted sentence" : "Sentence", h("span", support(sentence))), quote(words)),
    passage("From the passage that it cites", cited),
    passage("Closest passage", closest),
  );
}

function evidenceTable([first, ...others]) {
  const doubted = others.filter((sentence) => sentence.doubted).length;
  const summary = `${plural(others.length, "more sentence")}${first.doubted ? `, ${doubted || "none"} of them doubted` : ""}`;
  return h(".sentences", sentenceRow(first), others.length > 0 && h("details", h("summary", summary), others.map(sentenceRow)));
}

/** Makes each check's table, marks the doubted sentences in the output, and opens the sources on the first one's passage. */
function drawEvidence(sentencesByCheck, body) {
  const tables = Object.entries(sentencesByCheck).filter(([, sentences]) => sentences.length);
  evidenceByCheck.clear();
  for (const [name, sentences] of tables) {
    evidenceByCheck.set(name, evidenceTable(sentences));
    for (const sentence of sentences.filter((each) => each.doubted)) {
      const marks = markText(body, sentence.words, sentence === sentences[0] ? "doubted most" : "doubted");
      for (const mark of marks) Object.assign(mark, { title: support(sentence), onclick: () => showEvidence(sentence) });
    }
  }
  if (tables.length) showEvidence(tables[0][1][0]);
}
