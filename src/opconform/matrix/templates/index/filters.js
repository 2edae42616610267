// The search box, the menus of filters and the tabs. They are made once, so they keep the focus.
const sortedChoices = (names) => distinct(names).sort(naturally).map((name) => [name, name]);
const MENUS = {
  engine: ["Engines", enginesInOrder.map(({ label }) => [label, label])],
  ops: ["Operators", sortedChoices(operatorNames)],
  family: ["Families", sortedChoices(data.ops.map((op) => op.family))],
  dtype: ["Dtypes", sortedChoices(data.ops.flatMap((op) => op.feature.get("dtype")?.values ?? []).filter(Boolean))],
  verdict: ["Verdicts", [...Object.entries(VERDICT_GROUPS).map(([name, { title }]) => [name, title]), ...data.verdicts.map(({ name }) => [name, name])]],
  tier: ["Tiers", data.tiers.map((name) => [name, name])],
};
const boxesOf = (key) => [...$(key).querySelectorAll("input")];
const openMenus = () => [...$("filters").querySelectorAll("details[open]")];

function makeFilters() {
  for (const [key, [title, choices]] of Object.entries(MENUS)) {
    const onchange = () => go(address({ [key]: boxesOf(key).filter((box) => box.checked).map((box) => box.value), all: "" }));
    const boxes = choices.map(([value, words]) => element("label", null, element("input", { type: "checkbox", value }), ` ${words}`));
    $("clear").before(element("details", { id: key, class: "menu", hidden: !choices.length, onchange },
      element("summary", null, title, element("b")), element("fieldset", { "aria-label": title }, boxes)));
  }
  fill($("views"), Object.entries(VIEWS).map(([name, title]) => element("a", { id: `view-${name}` }, title)));
  // A search is one entry of the history, however many keys it takes.
  let typed = null, timer;
  const search = () => {
    go(address({ q: $("q").value, all: "", open: "" }), typed === location.hash);
    typed = location.hash;
  };
  // Keys that pile up while a large matrix is drawn come before the timer, and are drawn once.
  $("q").oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(search);
  };
  $("q").onblur = () => { typed = null; };
  $("filters").onsubmit = (event) => {
    event.preventDefault();
    typed = null;
  };
  for (const kind of ["click", "focusin"]) {
    addEventListener(kind, ({ target }) => openMenus().forEach((menu) => { menu.open = menu.contains(target); }));
  }
}

function drawFilters({ filters: { chosen } }) {
  if ($("q").value !== (state.get("q") ?? "")) $("q").value = state.get("q") ?? "";
  const unknown = [];
  for (const [key, own] of Object.entries(chosen)) {
    for (const box of boxesOf(key)) box.checked = own.includes(box.value);
    $(key).querySelector("b").textContent = own.length ? `: ${own.length > 1 ? own.length : own[0]}` : "";
    unknown.push(...own.filter((value) => !MENUS[key][1].some(([name]) => name === value)).map((value) => `${key === "ops" ? "operator" : key} ${value}`));
  }
  $("notice").hidden = !unknown.length;
  $("notice").textContent = unknown.length ? `This report has no ${unknown.join(" and no ")}.` : "";
  $("clear").href = address({ ...NO_FILTERS, ...NO_PANEL, all: "", open: "" });
  for (const name of Object.keys(VIEWS)) {
    $(`view-${name}`).href = address({ ...NO_PANEL, view: name !== FIRST_VIEW && name, all: "" });
    $(`view-${name}`).setAttribute("aria-current", name === currentView() ? "page" : "false");
  }
  $("legend").hidden = currentView() !== "matrix";
}
