// What only the page can do for a table: take its keys and clicks, keep its focus, and speak.

const CONTROLS = "button, input, select, [contenteditable=true], [role=slider]";
const DOUBLE_CLICK_MS = 400;
const FILLING_MS = 1000; // a tab arrives empty, and then its parts do

/** @param {HTMLElement} control */
const canPress = (control) => !control.matches(":disabled") && control.offsetParent;
/** @param {Event} event */
const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @param {HTMLElement} table */
function takeKeys(table) {
  table.tabIndex = 0;
  table.dataset.lmSuppressShortcuts = "true"; // or `a` and `b` would insert cells
  table.setAttribute("role", "group");
  table.setAttribute("aria-label", "Card table. Space draws, and a number makes a choice.");

  table.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const control = targetOf(event).closest(CONTROLS);
    // A key that is held down may go on drawing, but it must not go on choosing.
    if (event.repeat && event.key === "Enter" && !control?.matches(".wk-draw")) {
      return event.preventDefault();
    }
    let button;
    if (event.key === " " && !control) {
      button = table.querySelector(".wk-draw");
    } else if (/^[1-9]$/.test(event.key) && (!control || control.matches("button"))) {
      if (!event.repeat) button = table.querySelectorAll(".wk-numbered")[Number(event.key) - 1];
    } else return;
    event.preventDefault();
    if (button instanceof HTMLElement && canPress(button)) button.click();
  });

  // Left to itself, the slider's End key goes to where the end was when the slider was made.
  const toTheEnd = (/** @type {KeyboardEvent} */ event) => {
    const slider = event.key === "End" && targetOf(event).closest(".noUi-target");
    if (!slider) return;
    event.stopPropagation();
    event.preventDefault();
    Reflect.get(slider, "noUiSlider").set(Number.MAX_SAFE_INTEGER);
  };
  table.addEventListener("keydown", toTheEnd, { capture: true });
}

// Enter in a field presses the button that goes with it.
/** @param {HTMLElement} table */
function takeEnter(table) {
  let entered = -Infinity;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const field = targetOf(event);
    if (event.key !== "Enter" || event.isComposing || !field.matches("input")) return;
    event.preventDefault();
    const isSecondBet = event.timeStamp - entered < DOUBLE_CLICK_MS && field.closest(".wk-play");
    entered = event.timeStamp;
    const button = field.closest(".wk-play, .wk-fold")?.querySelector(".wk-submit");
    if (event.repeat || isSecondBet || !(button instanceof HTMLElement)) return;
    field.dispatchEvent(new Event("change", { bubbles: true })); // what is typed goes first
    button.click();
  };
  table.addEventListener("keydown", onKey, { capture: true }); // a field lets no key bubble
}

/** @param {HTMLElement} table */
function takeClicks(table) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const pressed = targetOf(event).closest("button, [data-press]");
    if (!pressed) return;
    const label = pressed.getAttribute("data-press");
    if (event.detail) {
      // A second click lands on whatever the first has put there. Only drawing can bear that.
      const isDraw = label === "Draw" || pressed.matches(".wk-draw");
      if (event.detail > 1 && !isDraw) return event.stopPropagation();
      table.dataset.pressed = isDraw ? "draw" : "other"; // which controls.css makes deaf a while
      clearTimeout(timer);
      timer = setTimeout(() => delete table.dataset.pressed, DOUBLE_CLICK_MS);
      table.focus({ preventScroll: true }); // Space should draw, and not press that button again
    }
    if (label === null) return;
    const buttons = [...table.querySelectorAll("button")];
    buttons.find((button) => button.textContent?.trim() === label)?.click();
  };
  table.addEventListener("click", onClick, { capture: true });
}

// The gallery opens under the buttons, which may be off the screen. Then the new game may be.
/** @param {HTMLElement} table */
function followGallery(table) {
  const gallery = table.querySelector(".wk-gallery");
  let wasOpen = false;
  const sizes = new ResizeObserver(([{ target, contentRect }]) => {
    const isOpen = contentRect.height > 0;
    if (isOpen) target.scrollIntoView({ block: "nearest" });
    else if (wasOpen && table.offsetParent) table.scrollIntoView({ block: "nearest" });
    wasOpen = isOpen;
  });
  if (gallery) sizes.observe(gallery);
}

// So may a tab that has opened, a warning, the buttons under an ending, and a new deal.
/** @param {HTMLElement} table */
function newsFollower(table) {
  /** @param {Element | null} part */
  const reveal = (part) => {
    if (table.contains(document.activeElement)) part?.scrollIntoView({ block: "nearest" });
  };
  const sizes = new ResizeObserver((parts) => parts.forEach(({ target }) => reveal(target)));
  const seen = new WeakSet();
  const dealOnShow = () => table.querySelector("[data-deal]")?.getAttribute("data-deal");
  let deal = dealOnShow();
  let hadEnded = false;
  return () => {
    const hasEnded = Boolean(table.querySelector(".wk-ended"));
    if (hasEnded && !hadEnded) reveal(table.querySelector(".wk-play"));
    hadEnded = hasEnded;
    for (const part of table.querySelectorAll(".wk-fold, .wk-fault")) {
      if (seen.has(part)) continue;
      seen.add(part);
      sizes.observe(part);
      setTimeout(() => sizes.unobserve(part), FILLING_MS);
    }
    if (dealOnShow() === deal) return;
    deal = dealOnShow();
    sizes.disconnect();
    reveal(table.querySelector(".wk-view"));
  };
}

// A control that is disabled or hidden loses the focus, and the next key would go to the notebook.
/** @param {HTMLElement} table */
function focusKeeper(table) {
  /** @type {HTMLElement | null} */
  let focused = null;
  const keep = () => {
    if (focused && focused !== table && !canPress(focused)) table.focus({ preventScroll: true });
  };
  table.addEventListener("focusin", (event) => (focused = targetOf(event)));
  table.addEventListener("focusout", (event) => {
    if (event.relatedTarget) focused = null;
    queueMicrotask(() => {
      keep(); // by now, a button that was being removed has gone
      if (!table.contains(document.activeElement)) focused = null;
    });
  });
  return keep;
}

// The felt may be replaced whole, so the live region has to stand outside it.
/** @type {(table: HTMLElement, region: HTMLElement) => () => void} */
function announcer(table, region) {
  region.setAttribute("aria-live", "polite");
  region.setAttribute("aria-atomic", "true");
  const words = () => table.querySelector(".wk-felt")?.getAttribute("data-say") ?? "";
  let said = words();
  return () => {
    if (table.matches(".wk-skipping")) return;
    if (words() !== said) region.textContent = said = words();
  };
}

// ipywidgets gives these no name or state that a screen reader can use.
/** @param {HTMLElement} table */
function describeControls(table) {
  for (const handle of table.querySelectorAll(".noUi-handle:not([aria-label])")) {
    handle.setAttribute("aria-label", "Step of the game");
  }
  for (const toggle of table.querySelectorAll(".widget-toggle-button")) {
    toggle.setAttribute("aria-pressed", String(toggle.classList.contains("mod-active")));
  }
}

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  el.classList.add("wk-keys");
  /** @type {MutationObserver | undefined} */
  let changes;
  const arrival = new ResizeObserver(() => {
    const table = el.closest(".wk-table"); // a view is made before it is put in the page
    if (!(table instanceof HTMLElement)) return;
    arrival.disconnect();
    takeKeys(table);
    takeEnter(table);
    takeClicks(table);
    followGallery(table);
    describeControls(table);
    const chores = [
      focusKeeper(table),
      newsFollower(table),
      announcer(table, el),
      () => describeControls(table),
    ];
    changes = new MutationObserver(() => chores.forEach((chore) => chore()));
    changes.observe(table, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled", "class", "style", "data-say", "data-deal"],
    });
  });
  arrival.observe(el);

  return () => {
    arrival.disconnect();
    changes?.disconnect();
    model.send({ page: "gone" });
  };
}

export default { render };
