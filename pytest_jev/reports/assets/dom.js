// Elements are built here, and users' text only ever becomes text nodes.

const $ = (id) => document.getElementById(id);

/** h("p.muted", {title: "..."}, "text", child). Children that are null, false or "" are left out. */
function h(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) {
    const { style, ...properties } = children.shift();
    Object.assign(element, properties);
    Object.assign(element.style, style);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

const count = (number) => number.toLocaleString("en");
const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
const percent = (share) => `${share * 100}%`;
/** Two decimals, or more where rounding could hide which side of a threshold it is on. */
const decimal = (p) => p.toFixed(Number(p.toFixed(2)) === Number(p.toFixed(6)) ? 2 : 3);

const WORDS = { pass: "pass", fail: "fail", review: "needs review", error: "no verdict", reported: "reported" };
const pill = (status, text = WORDS[status]) => h(`span.pill.${status}`, text);

/** The browser's storage, which a sandbox may forbid and a quota may fill. */
const storage = {
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`pytest-jev:${name}`));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`pytest-jev:${name}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
