// Keeps the filter form true to the rows beneath it, and folds its fields away on a phone.
{
  const form = document.querySelector(".filters");

  // Going Back would bring back what was typed last, above rows that it did not filter.
  addEventListener("pageshow", ({ persisted }) => persisted && form.reset());

  if (matchMedia("(max-width: 760px)").matches) {
    form.querySelector("details").open = form.querySelector("[aria-invalid=true]") !== null;
  }
}
