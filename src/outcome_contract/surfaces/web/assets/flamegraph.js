// The flamegraph's tooltip, arrow keys and zoom. A cell's words are read from its table row.
{
  const flame = document.querySelector(".flame");
  const tooltip = document.querySelector(".tooltip");
  const idOf = (cell) => cell.hash.slice(1);
  const rowOf = (cell) => document.getElementById(idOf(cell));
  const cellOf = (id) => flame.querySelector(`a[href="#${id}"]`);
  const wordsOf = (cell, selector) => rowOf(cell).querySelector(selector).textContent;

  const describe = (cell, x) => {
    const [verdict, id, goal, why] = tooltip.querySelectorAll("[data-part]");
    verdict.className = `tag ${cell.className}`;
    verdict.textContent = wordsOf(cell, ".verdict");
    id.textContent = idOf(cell);
    goal.textContent = wordsOf(cell, ".goal");
    why.textContent = wordsOf(cell, ".why");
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
    describe(target);
  });
  for (const event of ["pointerleave", "focusout", "click"]) flame.addEventListener(event, dismiss);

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
  const zoomTo = (zoom) => {
    const view = flame.parentElement;
    const middle = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    for (const cell of flame.querySelectorAll("a:empty")) {
      const width = parseFloat(cell.style.getPropertyValue("--width"));
      if (width * zoom < flame.dataset.labelledFrom) continue;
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

  document.getElementById("failures-only")?.addEventListener("change", ({ target }) => {
    document.querySelector(".segments").classList.toggle("failures-only", target.checked);
  });

  new IntersectionObserver((changes) => {
    document.querySelector(".to-flamegraph").hidden = changes.at(-1).isIntersecting;
  }).observe(flame.parentElement);
}
