// Shows the felt. What is the same in the next scene stays in the page, so it is not laid out again.
// A press of Draw sets the cards moving, face down, and Python's answer brings their faces.

const BEFORE_TURNING_MS = 176; // a new card's `--flip`, in felt.css
const LIVE_DRAW = ".wk-draw:not(.jupyter-widgets-disconnected)"; // or no answer would come
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** A part with a new `data-key` is a new part, and so it makes its entrance. @param {Node} node */
const identity = (node) =>
  node instanceof Element
    ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`
    : node.nodeName;

/** @type {(shown: Node, next: Node) => void} */
function update(shown, next) {
  if (shown.isEqualNode(next)) return;
  if (!(shown instanceof Element && next instanceof Element)) {
    shown.nodeValue = next.nodeValue;
    return;
  }
  for (const name of shown.getAttributeNames()) {
    if (!next.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  updateChildren(shown, next);
}

/** @type {(shown: Node, next: Node) => void} */
function updateChildren(shown, next) {
  const left = [...shown.childNodes];
  for (const child of [...next.childNodes]) {
    const wanted = identity(child);
    const at = left.findIndex((old) => identity(old) === wanted);
    if (at < 0) {
      shown.insertBefore(child, left[0] ?? null);
    } else {
      for (const passed of left.splice(0, at)) passed.remove();
      update(left.splice(0, 1)[0], child);
    }
  }
  for (const old of left) old.remove();
}

/** @type {(shown: Element, html: string) => void} */
function redraw(shown, html) {
  const next = document.createElement("template");
  next.innerHTML = html;
  updateChildren(shown, next.content);
}

/** Make the cards turn when they would have, had Python's answer taken no time.
 * @type {(felt: Element, pressed: number) => void} */
function catchUp(felt, pressed) {
  requestAnimationFrame(() => {
    const late = Math.min(performance.now() - pressed, BEFORE_TURNING_MS);
    for (const motion of felt.getAnimations({ subtree: true })) {
      if (motion.pending) motion.currentTime = late;
    }
  });
}

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** When Draw was pressed, if its cards are on their way and Python has not answered.
   * @type {number | undefined} */
  let pressed;

  /** @param {MouseEvent} event */
  const startEarly = ({ target }) => {
    const isDraw = target instanceof Element && target.matches(LIVE_DRAW);
    if (!isDraw || !target.closest(".wk-table")?.contains(el) || pressed || STILL.matches) return;
    const lanes = el.querySelector(".wk-lanes");
    if (!lanes || !model.get("next_lanes")) return;
    redraw(lanes, model.get("next_lanes"));
    pressed = performance.now();
  };

  const show = () => {
    redraw(el, model.get("value"));
    if (pressed) catchUp(el, pressed);
    pressed = undefined;
  };

  model.on("change:value", show);
  document.addEventListener("click", startEarly);
  show();
  return () => {
    model.off("change:value", show);
    document.removeEventListener("click", startEarly);
  };
}

export default { render };
