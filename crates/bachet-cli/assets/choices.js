// In a group marked `data-exclusive`, a button that is picked and a field that is typed in exclude each other.

/** @param {Event} event */
function keepOnly({ target }) {
  if (!(target instanceof HTMLInputElement)) return;
  for (const other of target.closest("[data-exclusive]")?.querySelectorAll("input") ?? []) {
    // Ticked matches of one heap make one move, and so do its two fields.
    const together = other.type === target.type && other.closest(".row")?.contains(target);
    if (other === target || together) continue;
    if (other.type === "radio" || other.type === "checkbox") other.checked = false;
    if (other.type === "text") other.value = "";
  }
}

export function keepChoicesExclusive() {
  document.addEventListener("input", keepOnly);
}

/** A tap on a match that is out of reach takes as many of its heap as the rules allow. */
export function reachForMatches() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches("span:is(.match, .coin):not(.gone, .taken, .loose)")) {
      target.parentElement?.querySelector("input")?.click();
    }
  });
}
