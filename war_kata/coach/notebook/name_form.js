// A field for the learner's name, which Enter or its button sends.

/** @type {import("@anywidget/types").Render<{ name: string, longest: number }>} */
function render({ model, el }) {
  const field = Object.assign(document.createElement("input"), {
    type: "text",
    value: model.get("name"),
    maxLength: model.get("longest"),
    autocomplete: "off", // a school's computer would offer the last pupil's
  });
  field.style.cssText = "font:inherit;padding:4px 8px;margin-left:8px;width:16em";
  const label = document.createElement("label");
  label.append("Your name", field);
  const button = document.createElement("button");
  button.textContent = "Save the zip";
  button.className = "jupyter-widgets jupyter-button widget-button mod-primary";
  button.style.width = "auto";
  const form = document.createElement("form");
  form.style.cssText = "display:flex;flex-wrap:wrap;align-items:center;gap:8px;margin:2px";
  form.dataset.lmSuppressShortcuts = "true";
  form.append(label, button);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    model.send({ name: field.value });
  });
  field.addEventListener("keydown", (event) => {
    // JupyterLab cancels an Enter that would submit a form.
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    form.requestSubmit();
  });
  el.append(form);
  requestAnimationFrame(() => field.focus());
}

export default { render };
