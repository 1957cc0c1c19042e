// Shows the felt. What is the same in the next scene stays in the page, so it is not laid out again.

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

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  const next = document.createElement("template");
  const show = () => {
    next.innerHTML = model.get("value");
    updateChildren(el, next.content);
    el.classList.add("wk-first-frame");
    requestAnimationFrame(() => requestAnimationFrame(() => el.classList.remove("wk-first-frame")));
  };
  model.on("change:value", show);
  show();
  return () => model.off("change:value", show);
}

export default { render };
