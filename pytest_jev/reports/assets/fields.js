// A case's fields: plain text, Markdown, passages, chat turns or data, and the marks in them.

const LONG_TEXT = 100_000;
const LONG_LIST = 200;
/** An input longer than this is read like a source, beside the output. */
const SHORT_INPUT = 500;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

/** Keeps each number as it was written, because JavaScript would round a long order number. */
function parseExactly(json) {
  return JSON.parse(json, (_, value, context) => (typeof value === "number" && JSON.rawJSON ? JSON.rawJSON(context.source) : value));
}

/** Reads what `case_text` in reports/page_text.py wrote. */
function parseCaseText(text) {
  const [state, more] = text.split("\t");
  const parsed = { state: parseExactly(state), ...JSON.parse(more) };
  if (parsed.earlier) parsed.earlier.state = parseExactly(parsed.earlier.state);
  parsed.later &&= parseExactly(parsed.later);
  return parsed;
}

const isTurn = (value) => typeof value?.role === "string" && typeof value.content === "string";
const isConversation = (value) => Array.isArray(value) && value.length > 0 && value.every(isTurn);
const isData = (value) => value !== null && typeof value === "object" && !JSON.isRawJSON?.(value);

/** A line of a reply without its bullet and its marks of bold text. "2**3" keeps its stars. */
const withoutMarkup = (text) => text.replace(/^[-*] /, "").replace(/(?<![a-z0-9/*])\*\*(?=[^\s/*])(.+?)\*\*(?![a-z0-9/*])/gi, "$1");

/** Draws the first `limit` of a long text or list, with a button for the rest. */
function clipped(whole, limit, noun, draw) {
  if (whole.length <= limit) return draw(whole);
  const box = h("div", draw(whole.slice(0, limit)));
  box.append(h("button", { onclick: () => fill(box, draw(whole)) }, `Show all ${plural(whole.length, noun)}`));
  return box;
}

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

/** The direction of most of a text's letters. A browser would go by the first, which may be a brand's name. */
function direction(text) {
  const rightToLeft = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  return rightToLeft * 2 > (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "ltr";
}

const hasRightToLeft = (text) => text.search(RIGHT_TO_LEFT) >= 0;

function directedLine(...children) {
  const line = h("span.line", children);
  line.dir = direction(line.textContent);
  return line;
}

function plainText(text) {
  return clipped(text, LONG_TEXT, "character", (part) => {
    const lines = hasRightToLeft(part) ? part.split(/(?<=\n)/).map((line) => directedLine(visible(line))) : visible(part);
    return h("p.prose", lines);
  });
}

function markdown(html) {
  // reports/reply_markdown.py made this with users' HTML escaped, and with no link or image.
  const box = Object.assign(h(".markdown"), { innerHTML: html });
  for (const node of textNodes(box)) node.data = visible(node.data);
  if (!hasRightToLeft(html)) return box;
  for (const block of box.querySelectorAll("p, li, ul, ol, table, blockquote, h1, h2, h3, h4")) block.dir = direction(block.textContent);
  for (const paragraph of box.querySelectorAll("p:has(> br)")) {
    const lines = [[]];
    for (const node of paragraph.childNodes) {
      if (node.nodeName === "BR") lines.push([]);
      else lines.at(-1).push(node);
    }
    fill(paragraph, lines.map((nodes) => directedLine(nodes)));
  }
  return box;
}

/** The object or list that a string holds as JSON, as a tool's result often does. */
function jsonIn(text) {
  if (!/^\s*[[{]/.test(text) || text.length > LONG_TEXT) return null;
  try {
    return parseExactly(text);
  } catch {
    return null;
  }
}

/** Draws any value. `rendered` has the HTML of the strings that hold Markdown, by their paths. */
function formatted(value, path, rendered) {
  const child = (name, each = value[name]) => formatted(each, `${path}/${name}`, rendered);
  if (typeof value === "string") {
    if (!value.trim()) return h("p.muted", "(blank)");
    const inner = jsonIn(value);
    if (inner) return formatted(inner, path, {});
    return Object.hasOwn(rendered, path) ? markdown(rendered[path]) : plainText(value);
  }
  if (!isData(value) || !Object.keys(value).length) return h("code", JSON.stringify(value));
  if (isTurn(value)) return turn(value, child);
  if (!Array.isArray(value)) return pairs(value, child);
  const tag = isConversation(value) ? null : "ol.passages";
  return clipped(value, LONG_LIST, "item", (part) => {
    const drawn = part.map((_, position) => child(position));
    return tag ? h(tag, drawn.map((each) => h("li", each))) : drawn;
  });
}

function pairs(object, child) {
  const isLong = (value) => (isData(value) && Object.keys(value).length) || (typeof value === "string" && value.length > 60);
  const row = ([name, value]) => h(isLong(value) ? ".pair.long" : ".pair", h("span.key", visible(name)), h("div", child(name)));
  return h(".pairs", Object.entries(object).map(row));
}

function turn({ role, content, tool_calls: calls, tool_call_id: callId, ...further }, child) {
  const drawCall = (call, position) =>
    h(".call", h("b", "calls ", h("code", visible(String(call?.name)))), child(`tool_calls/${position}/arguments`, call?.arguments ?? call));
  return h(
    role === "assistant" ? ".turn.assistant" : ".turn",
    h("b", { title: typeof callId === "string" ? `The result of ${callId}` : "" }, visible(role)),
    (content || !calls) && child("content"),
    [calls ?? []].flat().map(drawCall),
    Object.keys(further).length > 0 && pairs(further, child),
  );
}

/** A value exactly as the judge got it. */
function rawValue(value) {
  if (typeof value === "string") return plainText(value);
  return clipped(JSON.stringify(value, null, 2), LONG_TEXT, "character", (part) => h("pre", visible(part)));
}

/** What was asked and what the app wrote, beside everything that the output is held against. */
function fields({ state, markdown: rendered }, { raw, onToggleRaw, ending, conversation }) {
  const draw = (value, path) => (raw ? rawValue(value) : formatted(value, path, rendered));
  const panel = (kind, title, body, ...tools) => h(`section.field.${kind}`, h("h3", title, tools), h(".body", body));
  const source = (name) => {
    const foundNothing = name === "context" && state.context?.length === 0;
    const body = foundNothing ? h("p.muted", "Retrieval found nothing.") : draw(state[name], `/${name}`);
    return panel("source", visible(name), body);
  };

  const { input } = state;
  const inputIsShort = "input" in state && JSON.stringify(input).length <= SHORT_INPUT && !(isConversation(input) && input.length > 1);
  const lastAsked = isConversation(input) ? input.findLastIndex((each) => each.role === "user") : -1;
  let question = null;
  if (inputIsShort) question = panel("input", "input", draw(input, "/input"));
  else if (lastAsked >= 0) question = panel("input", "the user's last message", draw(input[lastAsked].content, `/input/${lastAsked}/content`));

  const toggle = h("button.small", { id: "raw", onclick: onToggleRaw, ariaPressed: raw, title: "The text as the judge got it (r)" }, "Raw text");
  const output = panel("output", conversation ? "the reply that is judged" : "output", [draw(state.output, "/output"), ending && h("p.cut", ending)], toggle);
  const sources = Object.keys(state).filter((name) => name !== "output" && !(name === "input" && (inputIsShort || conversation)));
  // A reference is short, and would be out of sight below ten passages.
  sources.sort((a, b) => (b === "reference") - (a === "reference"));
  const reply = conversation
    ? h(".column.conversation", { id: "reply", tabIndex: 0 }, h(".before", conversation.before), output, h(".after", conversation.after))
    : h(".column", { id: "reply" }, question, output);
  return h(".fields", reply, sources.length > 0 && h(".column", { id: "sources", tabIndex: 0 }, sources.map(source)));
}

/** Where `quote` is in `text`, as [start, end]. Formatting drops symbols, so failing that only letters are compared. */
function locate(text, quote) {
  const exact = text.indexOf(quote);
  if (exact >= 0) return [exact, exact + quote.length];
  const unescaped = quote.replace(/\\u([0-9a-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16))).replace(/\\[nt]/g, " ");
  const letters = unescaped.match(/[\p{L}\p{N}]/gu)?.slice(0, 1000);
  if (!letters) return null;
  const found = new RegExp(`${letters.join("[^\\p{L}\\p{N}]*")}[.!?。！？؟"”)]*`, "u").exec(text);
  return found && [found.index, found.index + found[0].length];
}

/** Wraps `quote` in marks wherever formatting has split it, and returns those. The search starts at the text `from`. */
function markText(root, quote, className, from = "") {
  const nodes = root ? textNodes(root) : [];
  const text = nodes.map((node) => node.data).join("");
  const skipped = (from && locate(text, visible(from))?.[0]) || 0;
  const range = locate(text.slice(skipped), visible(quote))?.map((position) => position + skipped);
  if (!range) return [];
  const marks = [];
  let offset = 0;
  for (const node of nodes) {
    const start = Math.max(range[0] - offset, 0);
    const end = Math.min(range[1] - offset, node.length);
    offset += node.length;
    // A line break between two cells or items is no part of the sentence.
    if (start >= end || /^\n+$/.test(node.data)) continue;
    const inside = node.splitText(start);
    inside.splitText(end - start);
    const mark = h("mark", { className });
    inside.replaceWith(mark);
    marks.push(fill(mark, inside));
  }
  return marks;
}

function unmark(marks) {
  for (const mark of marks) mark.replaceWith(...mark.childNodes);
}
