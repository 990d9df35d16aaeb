// Starting the report: joining the overview, the filters, the grid and the panel.

const gridData = JSON.parse(byId("grid-data").textContent);

const panel = new Panel(gridData, {
  neighbour: (row, step) => (grid.rows.includes(row) ? grid.rows[grid.rows.indexOf(row) + step] : undefined),
  reached: (row) => grid.move(grid.rows.indexOf(row)),
  showing: (row) => grid.select(row),
});
const grid = new Grid(byId("grid"), gridData, {
  open: (row) => panel.open(row),
  point: (text) => (byId("pointed").textContent = text),
});
const columnTitled = (title) => grid.columns.slice(0, grid.firstCase).find((column) => column.title === title);

/** Returns text without case or accents, so that "jose" finds "José". */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function applyFilters() {
  const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const facet = byId("facet").value;
  const mentions = (row, word) =>
    (row.text ??= folded([row.name, row.id, row.language, row.verdict, remarksOf(row)].join(" "))).includes(word);
  grid.filter((row) => (!facet || row.facets?.includes(facet)) && words.every((word) => mentions(row, word)));
  const total = grouped(gridData.rows.length);
  byId("shown").textContent =
    grid.rows.length === gridData.rows.length ? total : `${grouped(grid.rows.length)} of ${total}`;
  for (const control of document.querySelectorAll("[data-facet]"))
    control.setAttribute("aria-pressed", control.dataset.facet === facet);
}

/** Makes the grid show exactly what a part of the overview counted. */
function showOnly(facet) {
  byId("search").value = "";
  byId("facet").value = facet;
  applyFilters();
  byId("results").querySelector(".tools").scrollIntoView({ block: "nearest" });
}

byId("search").addEventListener("input", applyFilters);
byId("facet").addEventListener("change", applyFilters);
for (const control of document.querySelectorAll("[data-facet]")) {
  control.addEventListener("click", () =>
    showOnly(byId("facet").value === control.dataset.facet ? "" : control.dataset.facet),
  );
}
for (const control of document.querySelectorAll("[data-row]")) {
  control.addEventListener("click", () => panel.open(gridData.rows[control.dataset.row]));
}
byId("all-standings")?.addEventListener("click", () => {
  grid.sort(columnTitled("Rank"));
  showOnly("");
  byId("grid").focus();
});

const used = new Set([0]);
for (const row of gridData.rows) row.verdicts?.forEach((number) => used.add(number));
byId("legend").append(
  ...gridData.verdicts.filter((_, number) => used.has(number)).map((v) => element("span", {}, tile(v), v.meaning)),
);

// Surprises come first.
grid.sort(columnTitled("Expected") ?? grid.columns[0]);
applyFilters();
