// The flamegraph's tooltip, arrow keys and zoom. A cell's words are read from its table row.
{
  const flame = document.querySelector(".flame");
  const tooltip = document.querySelector(".tooltip");
  const idOf = (cell) => cell.hash.slice(1);
  const rowOf = (cell) => document.getElementById(idOf(cell));
  const cellOf = (id) => flame.querySelector(`a[href="#${id}"]`);
  const wordsOf = (cell, selector) => rowOf(cell).querySelector(selector)?.textContent.trim();

  const describe = (cell, x) => {
    const [verdict, id, goal, why, figures] = tooltip.querySelectorAll("[data-part]");
    verdict.className = `tag ${cell.classList[0]}`;
    verdict.textContent = wordsOf(cell, ".verdict");
    id.textContent = idOf(cell);
    goal.textContent = wordsOf(cell, ".goal");
    why.textContent = wordsOf(cell, ".why");
    figures.textContent = [".spent", ".caveats"].map((part) => wordsOf(cell, part)).join(" ").trim();
    tooltip.hidden = false;
    const box = cell.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    const fitsBelow = box.bottom + height + 16 < innerHeight;
    tooltip.style.left = `${Math.max(8, Math.min(x ?? box.left, innerWidth - width - 24))}px`;
    tooltip.style.top = `${fitsBelow ? box.bottom + 8 : Math.max(8, box.top - height - 8)}px`;
  };
  const dismiss = () => (tooltip.hidden = true);

  flame.addEventListener("pointermove", ({ target, clientX }) => {
    const cell = target.closest("a");
    if (cell) describe(cell, clientX);
    else dismiss();
  });
  flame.addEventListener("focusin", ({ target }) => {
    // The graph is one tab stop, at the cell that last had the focus.
    flame.querySelector('[tabindex="0"]').tabIndex = -1;
    target.tabIndex = 0;
    if (target.matches(":focus-visible")) describe(target);
  });
  for (const event of ["pointerleave", "focusout", "click"]) flame.addEventListener(event, dismiss);
  addEventListener("wheel", dismiss, { passive: true });

  const moves = {
    ArrowLeft: (cell) => cell.previousElementSibling,
    ArrowRight: (cell) => cell.nextElementSibling,
    ArrowUp: (cell) => cellOf(idOf(cell).replace(/\.\d+$/, "")),
    ArrowDown: (cell) => cellOf(`${idOf(cell)}.0`),
  };
  flame.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dismiss();
    if (!(event.key in moves) || event.altKey || event.metaKey) return;
    event.preventDefault();
    moves[event.key](event.target)?.focus();
  });

  const zoomButtons = document.querySelectorAll("[data-zoom]");
  // These are percentages of the whole graph.
  const leftOf = (cell) => parseFloat(cell.style.left);
  const widthOf = (cell) => 100 - leftOf(cell) - parseFloat(cell.style.right);
  const zoomTo = (zoom) => {
    const view = flame.parentElement;
    // The middle of the chosen cell, or else of what is in view, as a share of the whole graph.
    const chosen = flame.querySelector("[aria-current]");
    const middle = chosen
      ? (leftOf(chosen) + widthOf(chosen) / 2) / 100
      : (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    for (const cell of flame.querySelectorAll("a:empty")) {
      if (widthOf(cell) * zoom < flame.dataset.labelledFrom) continue;
      const label = cell.appendChild(document.createElement("span"));
      label.dataset.zoomed = "";
      label.textContent = `${wordsOf(cell, ".verdict")[0]} ${wordsOf(cell, ".goal")}`;
    }
    flame.style.setProperty("--zoom", zoom);
    view.scrollLeft = middle * view.scrollWidth - view.clientWidth / 2;
  };
  for (const button of zoomButtons) {
    button.addEventListener("click", () => {
      for (const other of zoomButtons) other.ariaPressed = other === button;
      for (const label of flame.querySelectorAll("[data-zoomed]")) label.remove();
      zoomTo(Number(button.dataset.zoom));
    });
  }

  const wayBack = document.querySelector(".to-flamegraph");
  if (wayBack) {
    const watch = (changes) => (wayBack.hidden = changes.at(-1).isIntersecting);
    new IntersectionObserver(watch).observe(flame.parentElement);
  }
}
