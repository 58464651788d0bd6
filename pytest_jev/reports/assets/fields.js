// A case's fields: plain text, passages, chat turns or data.

const CLIP = 100_000;
const LONG_LIST = 200;
const UNSEEN = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]/g;

/** Keeps each number as it was written: JavaScript would round a long order number. */
function parseState(text) {
  const exact = (_, value, context) =>
    typeof value === "number" && JSON.rawJSON ? JSON.rawJSON(context.source) : value;
  return JSON.parse(text, exact);
}

const visible = (text) => text.replace(UNSEEN, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
const isTurn = (value) => typeof value?.role === "string" && typeof value.content === "string";

/** The first `limit` of a long text or list, with a button for the rest. */
function clipped(whole, limit, noun, draw) {
  if (whole.length <= limit) return draw(whole);
  const box = h("div", draw(whole.slice(0, limit)));
  box.append(h("button", { onclick: () => fill(box, draw(whole)) }, `Show all ${plural(whole.length, noun)}`));
  return box;
}

function prose(text, where) {
  if (!text.trim()) return h("p.muted", "(blank)");
  return clipped(text, CLIP, "character", (part) => {
    const start = where ? part.indexOf(where) : -1;
    if (start < 0) return h("p.prose", { dir: "auto" }, visible(part));
    const [before, after] = [part.slice(0, start), part.slice(start + where.length)].map(visible);
    const mark = h("mark", { title: "The least supported sentence" }, visible(where));
    return h("p.prose", { dir: "auto" }, before, mark, after);
  });
}

const dataBlock = (value) => clipped(JSON.stringify(value, null, 2), CLIP, "character", (part) => h("pre", visible(part)));

function turn({ role, content, tool_calls: calls, tool_call_id: answers, ...further }, where) {
  return h(
    role === "assistant" ? ".turn.assistant" : ".turn",
    h("b", role, typeof answers === "string" && ` · ${answers}`),
    (content || !calls) && prose(content, role === "assistant" && where),
    [calls ?? []].flat().map((call) => h(".call", h("b", `calls ${call?.name} · ${call?.id}`), dataBlock(call?.arguments ?? call))),
    Object.keys(further).length > 0 && dataBlock(further),
  );
}

function fieldValue(value, where) {
  if (typeof value === "string") return prose(value, where);
  if (isTurn(value)) return turn(value, where);
  if (!Array.isArray(value)) return dataBlock(value);
  if (!value.length) return h("p.muted", "(empty)");
  return clipped(value, LONG_LIST, "item", (part) =>
    value.every(isTurn)
      ? part.map((each) => turn(each, where))
      : h("ol.passages", part.map((each) => h("li", typeof each === "string" ? prose(each) : dataBlock(each)))),
  );
}

/** Side by side: what was asked, what the app wrote, and everything to hold that against. */
function fields(text, where) {
  const state = parseState(text);
  const panel = (name) => {
    const nothing = name === "context" && state.context?.length === 0;
    const body = nothing ? h("p.muted", "Retrieval found nothing.") : fieldValue(state[name], name === "output" && where);
    const legend = name === "output" && where && h("span.legend", "least supported sentence");
    return h(name === "output" ? "section.field.output" : "section.field", h("h3", name, legend), h(".body", { tabIndex: 0 }, body));
  };
  const others = Object.keys(state).filter((name) => name !== "input" && name !== "output");
  const columns = [["input"], ["output"], others].map((names) => names.filter((name) => name in state));
  return h(".fields", columns.filter((names) => names.length).map((names) => h(".column", names.map(panel))));
}
