// Each check: the judge's answer, and its question.

const WORST_FIRST = ["fail", "review", "pass", "reported"];
const JUDGED_ALONE = { pass: "passes", fail: "fails", review: "needs review", reported: "is only reported" };

/** Why a check has its status: the finding of a precedent, or else the judge's answer. */
const answerOf = (item, result) => findingOn(item, result)?.text ?? result.answer;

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

function question({ check, probabilities }, blind) {
  const words = check.question.split(/`([^`]+)`/).map((part, position) => (position % 2 ? h("code", part) : visible(part)));
  if (check.type !== "noul") return h("p.question", words);
  // The options are in the order of the question's own yes and no, which a name such as "hallucinated" turns round.
  const [yes, no] = check.options;
  const meanings = [yes.means && ` Yes: ${yes.means}.`, no.means && ` No: ${no.means}.`];
  const isInverted = yes.label === false;
  if (isInverted && !blind && probabilities.length) {
    const answer = probabilities[0] >= probabilities[1] ? "yes" : "no";
    return h("p.question", "That is, the judge answered ", h("b", answer), " to: ", words, meanings);
  }
  return h("p.question", words, meanings, check.decides && (isInverted || no.ok) && ` The check passes if ${yes.ok ? "so" : "not"}.`);
}

/** The one judge that answered every check at the first asking, if there is one. An exact check has no judge. */
function soleJudge({ results }) {
  const judged = results.filter(({ judge }) => judge);
  return judged.every(({ judge, first }) => judge === judged[0].judge && !first) && judged[0]?.judge;
}

function checkRow(item, result, draft, blind) {
  const { check, judge, first } = result;
  const ruling = rulingOn(item, result);
  const shown = ruling && !onlyLabelled(item) ? pill(ruling.status, `decided ${ruling.status}`) : !blind && pill(undecidedStatus(item, result));
  const asked = [question(result, blind), options(result, draft, blind)];
  if (blind) return h("li.check", h(".title", h("b.name", visible(check.name)), shown), asked);
  const finding = findingOn(item, result);
  return h(
    `li.check.${checkStatus(item, result)}`,
    h(".title", shown, h("p.answer", h("b.name", `${visible(check.name)}: `), visible(answerOf(item, result))), result.pOk !== null && meter(result)),
    finding && h("p.explanation.alone", h("b", `By the judge alone, it ${JUDGED_ALONE[result.judged]}: `), result.answer),
    result.explanation && h("p.explanation", { dir: "auto" }, h("b", "The judge's reason: "), visible(result.explanation)),
    asked,
    evidenceByCheck.get(check.name),
    judge && !soleJudge(item) && h("p.judge", `Answered by ${judge}`, first && `, after ${first.judge} said: ${first.answer}`),
  );
}

/** The checks that a reader must look at, the worst first, and the others. An audit must not tell them apart. */
function splitChecks(item, blind) {
  if (item.notAsked) return [[], []];
  const rank = (result) => WORST_FIRST.indexOf(undecidedStatus(item, result));
  const leads = (result) => result.check.name === item.toPick || (!blind && (rank(result) < 2 || findingOn(item, result)));
  const leading = item.results.filter(leads).sort((a, b) => rank(a) - rank(b));
  return [leading, item.results.filter((result) => !leads(result))];
}

function checksFooter(item, blind) {
  const skipped = data.shared[item.notChecked];
  return h(
    "p.muted.footnote",
    !blind && soleJudge(item) && `Judged by ${soleJudge(item)}. `,
    skipped && `Not checked, as the field that it needs was not given: ${skipped.join(", ")}.`,
  );
}
