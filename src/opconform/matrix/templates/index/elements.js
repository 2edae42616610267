"use strict";
// Making elements and phrases.
const $ = (id) => document.getElementById(id);
const present = (children) => children.flat(Infinity).filter(Boolean);

// Strings become text nodes, never markup.
function element(name, attributes, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") made[key] = value;
    else if (value !== false && value !== undefined) made.setAttribute(key, value);
  }
  made.append(...present(children));
  return made;
}

const fill = (parent, ...children) => parent.replaceChildren(...present(children));
const code = (words) => element("code", null, words);
const small = (...children) => element("small", null, children);
const breakable = (name, places = /(?<=_)/) => name.split(places).map((part) => [part, element("wbr")]);
const paragraph = (...children) => element("p", null, children);
const items = (entries) => entries.length > 0 && element("ul", null, entries.map((entry) => element("li", null, entry)));
const section = (title, entries, heading = "h3") => entries.length > 0 && [element(heading, null, title), items(entries)];

const NUMBERS = new Intl.NumberFormat("en");
const number = (n) => NUMBERS.format(n);
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const distinct = (values) => [...new Set(values)];
const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const naturally = new Intl.Collator("en", { numeric: true }).compare;

// Such as "A, B and C", or with more than `most` names, "A, B and 5 more".
function listing(names, most = Infinity) {
  if (names.length > most) names = [...names.slice(0, most - 1), `${names.length - most + 1} more`];
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join("");
}

function grouped(entries, keyOf) {
  const groups = new Map();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(entry);
  }
  return groups;
}
