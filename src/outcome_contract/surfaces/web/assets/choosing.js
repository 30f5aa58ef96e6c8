// Choosing a Segment: by its cell, its row or its anchor, or by stepping through the Failures.
// A choice is announced as the event `choose`, to which the pane of events listens.
{
  const flame = document.querySelector(".flame");
  const table = document.querySelector(".segments");
  const rows = [...table.querySelectorAll("tbody tr")];
  const failures = rows.filter((row) => row.classList.contains("Failure"));
  const hasPane = document.getElementById("transcript") !== null;
  const cellOf = (row) => flame.querySelector(`a[href="#${row.id}"]`);
  const rowAt = (hash) => rows.find((row) => `#${row.id}` === hash);
  let chosen = table.querySelector("[aria-current]");

  // These scroll one box only, where scrollIntoView would move the page too.
  const revealCell = (cell) => {
    const view = flame.parentElement;
    const left = cell.offsetLeft - view.scrollLeft;
    if (left < 0 || left + Math.min(cell.offsetWidth, 40) > view.clientWidth) {
      view.scrollLeft = cell.offsetLeft - view.clientWidth / 3;
    }
  };
  const revealRow = (row) => {
    const list = table.parentElement;
    const [box, frame] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
    if (box.top < frame.top || box.bottom > frame.bottom) {
      list.scrollTop += box.top - frame.top - frame.height / 3;
    }
  };

  const mark = (row) => {
    for (const old of chosen ? [chosen, cellOf(chosen)] : []) old.ariaCurrent = null;
    chosen = row;
    row.ariaCurrent = cellOf(row).ariaCurrent = "true";
    revealCell(cellOf(row));
    revealRow(row);
    // The heights of rows are guesses until they come into view, so look again once they have.
    requestAnimationFrame(() => requestAnimationFrame(() => revealRow(chosen)));
    if (failures.length === 0) return;
    const count = failures.length.toLocaleString("en");
    document.getElementById("failure-place").value = failures.includes(row)
      ? `Failure ${failures.indexOf(row) + 1} of ${count}`
      : `${count} Failure${failures.length === 1 ? "" : "s"}`;
  };
  const choose = (row) => {
    mark(row);
    document.dispatchEvent(new CustomEvent("choose", { detail: row }));
  };

  const step = (way) => {
    const place = rows.indexOf(chosen);
    const ordered = way > 0 ? failures : failures.toReversed();
    const isBeyond = (row) => chosen && (rows.indexOf(row) - place) * way > 0;
    choose(ordered.find(isBeyond) ?? ordered[0]);
    // Without a pane, the focused cell's tooltip says what failed.
    if (!hasPane) cellOf(chosen).focus({ preventScroll: true, focusVisible: true });
  };
  for (const button of document.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => step(Number(button.dataset.step)));
  }
  document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
    const way = { n: 1, p: -1 }[key.toLowerCase()];
    const isTyping = target.matches("input:not([type=checkbox])");
    if (way && failures.length > 0 && !(isTyping || altKey || ctrlKey || metaKey)) step(way);
  });

  const onClick = (find) => (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (hasPane) event.preventDefault();
    choose(find(link));
  };
  for (const links of [flame, ...document.querySelectorAll('.figures [href^="#"]')]) {
    links.addEventListener("click", onClick((link) => rowAt(link.hash)));
  }
  table.addEventListener("click", onClick((link) => link.closest("tr")));

  const followAnchor = () => rowAt(location.hash) && choose(rowAt(location.hash));
  addEventListener("hashchange", followAnchor);
  if (chosen) mark(chosen);
  followAnchor();
}
