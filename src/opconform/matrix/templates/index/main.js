// Drawing what the address asks for, and keeping the focus and the place while that changes.
const DRAWERS = { matrix, causes: causeList, findings: findingList };
const COVERING = matchMedia("(max-width: 760px), (max-height: 520px)");
const drawn = { name: null, filters: null, view: null, panel: null, selection: null, shown: null };

function drawView(selection) {
  const { rows, causes, findings } = selection, view = currentView();
  $("status").textContent = present([hasMatrix && count(rows.length, "operator"), count(causes.size, "cause"), count(findings.length, "finding")]).join(", ");
  const isFiltered = Object.keys(NO_FILTERS).some((key) => state.get(key));
  const clear = element("a", { href: $("clear").getAttribute("href") }, "Clear the filters");
  const nothing = isFiltered ? paragraph("Nothing matches. ", clear) : paragraph("This report has no findings.");
  fill($("main"), (view === "matrix" ? rows : findings).length ? DRAWERS[view](selection) : nothing);
}

// Marks the link in the view that leads to the panel.
function mark() {
  $("main").querySelector("[aria-current]")?.removeAttribute("aria-current");
  const keys = drawn.shown ? [...state.getAll("finding").map((name) => keyOf("finding", name)), ...drawn.shown.keys] : [];
  const current = keys.map((key) => withKey($("main"), key)).find(Boolean);
  current?.setAttribute("aria-current", "true");
  return current;
}

function drawTitle() {
  const filters = ["q", ...CHOICES].flatMap((key) => state.getAll(key)).filter(Boolean).join(", ");
  const finding = findingNamed.get(state.getAll("finding").at(-1)), op = operatorNamed(state.get("open"));
  const subject = finding?.title ?? (drawn.shown ? drawn.shown.title : op?.name);
  document.title = present([subject, state.get("option"), filters, VIEWS[currentView()], $("name").textContent]).join(" · ");
}

// What a panel covers cannot take the focus.
function cover() {
  $("header").inert = $("main").inert = COVERING.matches && !$("detail").hidden;
}

// For a change that the panel already shows.
function amendPanel(changes) {
  history.replaceState(history.state, "", address(changes));
  readAddress();
  drawn.panel = address({});
  drawTitle();
}

function draw() {
  readAddress();
  const focused = document.activeElement, opener = $("main").querySelector("[aria-current]")?.dataset.key;
  const [wasInPanel, wasInView] = [$("detail").contains(focused), $("main").contains(focused)];
  const filters = address({ ...NO_PANEL, view: "", all: "", open: "" }), view = address(NO_PANEL), panel = address({});
  const isNewList = filters !== drawn.filters || currentView() !== drawn.name;
  if (filters !== drawn.filters) drawn.selection = select();
  drawFilters(drawn.selection);
  if (view !== drawn.view) drawView(drawn.selection);
  if (panel !== drawn.panel) drawPanel(drawn.shown = askedPanel(drawn.selection));
  Object.assign(drawn, { filters, view, panel, name: currentView() });
  drawTitle();
  cover();

  const current = mark(), row = withKey($("main"), keyOf(state.get("open")));
  if (history.state) $("main").scrollTo(history.state);
  else if (isNewList) $("main").scrollTo(0, 0);
  if (current) current.scrollIntoView({ block: "nearest", inline: "nearest" });
  else if (!history.state && !wasInView && !wasInPanel) row?.scrollIntoView({ block: "start" });

  if (drawn.shown && !$("filters").contains(focused)) {
    ($("detail").querySelector(".finding[open] summary") ?? $("detail")).focus({ preventScroll: true });
  } else if (focused.id === "more") {
    $("main").querySelectorAll(".list a")[PAGE]?.focus();
  } else if (wasInPanel || (wasInView && !focused.isConnected)) {
    (withKey($("main"), wasInPanel ? opener : focused.dataset.key) || $("main")).focus({ preventScroll: true });
  }
}

makeFilters();
addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  // Not every browser gives a link the focus when it is clicked.
  link.focus({ preventScroll: true });
  go(link.getAttribute("href"));
});
addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || target.id === "q") return;
  const [menu] = openMenus();
  if (menu) {
    menu.open = false;
    menu.firstChild.focus();
  } else if (drawn.shown) go(address(NO_PANEL));
});
addEventListener("popstate", draw);
COVERING.addEventListener("change", cover);
draw();
