// Shows the chosen Segment's events beside it, without loading the whole page again.
{
  const pane = document.getElementById("transcript");
  let loading = null;

  document.addEventListener("choose", async ({ detail: row }) => {
    const { href } = row.querySelector(".goal a");
    loading?.abort();
    loading = new AbortController();
    const { signal } = loading;
    history.replaceState(null, "", href);
    for (const link of document.querySelectorAll("[data-width]")) {
      const url = new URL(href);
      url.searchParams.set("width", link.dataset.width);
      link.search = url.search;
    }

    pane.ariaBusy = "true";
    try {
      const response = await fetch(href, { headers: { "X-Part": "transcript" }, signal });
      // Whatever went wrong, such as a sign-in that has run out, the whole page will say.
      if (!response.ok) return location.reload();
      pane.innerHTML = await response.text();
      document.getElementById("offline").hidden = true;
    } catch {
      if (signal.aborted) return;
      pane.replaceChildren(); // Another Segment's events must not pass for this one's.
      document.getElementById("offline").hidden = false;
    }
    pane.ariaBusy = null;
    const { top, bottom } = pane.getBoundingClientRect();
    if (top > innerHeight - 240 || bottom < 120) pane.scrollIntoView();
  });
}
