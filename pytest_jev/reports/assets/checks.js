// Each check: its question, its probability against its thresholds, and any ruling on it.

function meter({ pOk, passAt, failAt, source, judged, first }) {
  const zone = (kind, from, to) => h(`i.zone.${kind}`, { style: { left: percent(from), width: percent(to - from) } });
  const at = (spec, p, text) => h(spec, { style: { left: percent(p) } }, text);
  const ariaLabel = `p_ok ${decimal(pOk)}; fails at ${decimal(failAt)}, passes at ${decimal(passAt)} (${source})`;
  return h(
    ".meter",
    { role: "img", ariaLabel, title: ariaLabel },
    h(".track", zone("fail", 0, failAt), zone("review", failAt, passAt), zone("pass", passAt, 1)),
    at("span.limit.low", failAt, decimal(failAt)),
    at("span.limit.high", passAt, decimal(passAt)),
    first?.pOk != null && at("i.knob.first", first.pOk),
    at(`i.knob.${judged}`, pOk),
  );
}

function rulingLine(ruling, what) {
  const when = ruling.when && ` on ${ruling.when.slice(0, 10)}`;
  const who = "who" in ruling ? ruling.who || "a person" : "you";
  return h("p.ruling", `${what} by ${who}${when}`, ruling.note && h("q", visible(ruling.note)));
}

/** Picking an answer labels the check. A Noul that decides needs none: its pass or fail says it. */
function options(result, draft, blind) {
  const { name, type, decides } = result.check;
  return h(
    ".options",
    result.check.options.map((option, position) => {
      const p = blind ? undefined : result.probabilities?.[position];
      const picked = draft.labels.get(name) === option;
      const onclick = () => draft.pick(result.check, picked ? null : option);
      const kind = !decides ? "" : option.ok ? "ok" : "bad";
      const sense = !decides ? "" : option.ok ? "Acceptable. " : "Not acceptable. ";
      return h(
        `button.option.${kind}`,
        { onclick, name: `${name}=${option.name}`, ariaPressed: picked, disabled: !draft.allowed, title: sense + option.means },
        h("span", option.name, type === "score" && ` ${option.means.split(":")[0].slice(0, 40)}`),
        p !== undefined && h("small", p.toFixed(2)),
      );
    }),
  );
}

function question({ type, question: text, options: answers }) {
  const wanted = type === "noul" && answers.find((answer) => answer.ok);
  const criteria = type === "noul" && answers.filter((answer) => answer.means);
  return h(
    "p.question",
    text.split(/`([^`]+)`/).map((part, position) => (position % 2 ? h("code", part) : part)),
    criteria && criteria.map((answer) => ` (${answer.name}: ${answer.means})`),
    wanted && h("b", ` Should be ${wanted.name}.`),
  );
}

/** The one judge that answered every check at the first asking, if there is one. */
const soleJudge = ({ results }) => results.every(({ judge, first }) => judge === results[0].judge && !first) && results[0].judge;

function judgesAnswer(item, result) {
  const { pOk, reason, judge, first } = result;
  const earlier = first && `after ${first.judge}: ${first.pOk === null ? (first.reason ?? "no p_ok") : decimal(first.pOk)}`;
  return h(
    ".answer",
    pOk !== null && h(".scale", meter(result), h(`b.p.${result.judged}`, decimal(pOk))),
    reason && h("p.abstained", judge ? `The judge abstained: ${reason}` : "Not asked: the output is blank."),
    judge && !soleJudge(item) && h("p.judge", judge, earlier && `, ${earlier}`),
  );
}

function checkRow(item, result, draft, blind) {
  const { name, type, decides } = result.check;
  const ruling = rulingOn(item, result);
  const number = covered(item).indexOf(result) + 1;
  const ticked = draft.failing?.has(name);
  const box = h("input", { type: "checkbox", name, checked: ticked, onchange: () => draft.tick(name), ariaLabel: `${name} fails` });
  const title = h("label.name", draft.failing && number > 0 && [box, number < 10 && h("kbd", `${number}`)], name);
  const shown = ruling ? pill(ruling.status, `ruled ${ruling.status}`) : !blind && pill(result.judged);
  const doubtful = name === item.toPick || (!blind && checkStatus(item, result) === "review");
  return h(
    `li.check.${ticked ? "ticked" : doubtful ? "doubtful" : ""}`,
    h(".asked", h(".title", title, shown), question(result.check), (type !== "noul" || !decides) && options(result, draft, blind)),
    !blind && judgesAnswer(item, result),
  );
}

function checks(item, draft, blind) {
  const skipped = data.shared[item.notChecked];
  return h(
    "section.checks",
    h("ul", item.results.map((result) => checkRow(item, result, draft, blind))),
    h(
      "p.muted",
      !blind && soleJudge(item) && `Judged by ${soleJudge(item)}. `,
      skipped && `Not checked, as its field was not passed: ${skipped.join(", ")}.`,
    ),
  );
}
