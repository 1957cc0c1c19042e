// A note in the corner of the page.

import type { JupyterFrontEnd } from "@jupyterlab/application";

interface Action {
  label: string;
  callback: () => void;
}

/** Show a note, and return a way to take it down. One with a button stays until then. */
export function notify(app: JupyterFrontEnd, message: string, action?: Action): () => void {
  const options = action
    ? { autoClose: false, actions: [asCommand(app, action)] }
    : { autoClose: 30_000 };
  const shown = app.commands.execute("apputils:notify", {
    message,
    type: "info",
    options,
  } as never);
  return () =>
    void shown.then((id) => app.commands.execute("apputils:dismiss-notification", { id }));
}

let commands = 0;

/** A note's button can only run a command: JupyterLab drops any callback that it is given. */
function asCommand(app: JupyterFrontEnd, { label, callback }: Action): object {
  const commandId = `war-kata:note-${++commands}`;
  app.commands.addCommand(commandId, { execute: callback });
  return { label, commandId };
}
