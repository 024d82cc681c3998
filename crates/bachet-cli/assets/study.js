// The solver's pages and the lessons. They work without this; it makes them smoother.

import { keepChoicesExclusive, reachForMatches } from "./choices.js";
import { animateRing } from "./ring.js";
import { enableArrows } from "./starts.js";
import { swapInPlace } from "./swap.js";

/** The place of a fault in the rules is selected in their field. */
function selectFault() {
  const [field, mark] = [document.querySelector("textarea[aria-invalid]"), document.querySelector("#refusal mark")];
  if (!(field instanceof HTMLTextAreaElement) || !(mark instanceof HTMLElement)) return;
  field.focus();
  field.setSelectionRange(Number(mark.dataset.from), Number(mark.dataset.to));
}

function prepare() {
  selectFault();
  enableArrows();
  animateRing();
}

document.documentElement.classList.add("js");
document.addEventListener("shown", prepare);
prepare();
swapInPlace();
keepChoicesExclusive();
reachForMatches();

document.addEventListener("input", () => {
  const [label, chosen] = [document.querySelector(".chosen"), document.querySelector("[name=move]:checked")];
  if (label && chosen) label.textContent = chosen.getAttribute("aria-label");
});

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(target instanceof Element) || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  // Rules on one line are sent by Enter, as from any other field. Shift makes a second line.
  if (target instanceof HTMLTextAreaElement && target.id === "game" && key === "Enter") {
    if (event.shiftKey || event.isComposing || /\n|^\s*(heaps|#)/.test(target.value)) return;
    event.preventDefault();
    target.form?.requestSubmit();
  } else if (!target.closest("input, textarea, .scroll, pre")) {
    document.getElementById({ ArrowLeft: "back", ArrowRight: "next" }[key] ?? "")?.click();
  }
});
