// Keeps a page current while analyses run. Every page also works without this.
{
  const REFRESH_MS = 1500;

  // Changes only what differs, so that focus, selection and a click under way all survive.
  const patch = (shown, fresh) => {
    if (shown.isEqualNode(fresh)) return;
    const alike =
      shown.nodeType === Node.ELEMENT_NODE &&
      shown.childNodes.length === fresh.childNodes.length &&
      shown.cloneNode().isEqualNode(fresh.cloneNode());
    if (!alike) return shown.replaceWith(fresh);
    [...fresh.childNodes].forEach((child, index) => patch(shown.childNodes[index], child));
  };

  const update = (page) => {
    if (document.querySelector("main").dataset.shows !== page.querySelector("main")?.dataset.shows) {
      return location.reload();
    }
    for (const region of document.querySelectorAll("[data-live]")) {
      patch(region, page.getElementById(region.id));
    }
  };

  const refresh = async () => {
    if (!document.querySelector("[data-busy]")) return;
    try {
      if (document.hidden) return;
      const response = await fetch(location.href);
      update(new DOMParser().parseFromString(await response.text(), "text/html"));
      document.getElementById("offline").hidden = true;
    } catch {
      document.getElementById("offline").hidden = false;
    } finally {
      setTimeout(refresh, REFRESH_MS);
    }
  };
  setTimeout(refresh, REFRESH_MS);
}
