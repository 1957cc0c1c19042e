// War Kata's JupyterLab extension: it saves what is typed, and keeps each lesson alive and true.

import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";

import { LESSON, Lesson } from "./lesson";
import { Saver } from "./saver";

const IS_SAVED = /(^|\/)(lessons\/[^/]+|katas\/[^/]+\.py)$/;
const FIRST_LESSON = "lessons/00-meet-marty.ipynb";

declare global {
  interface Window {
    /** On the static site, `site/index.ts` has set this. */
    warKataSite?: (app: JupyterFrontEnd, saveAll: typeof Saver.saveAll) => void;
  }
}

function activate(app: JupyterFrontEnd): void {
  window.warKataSite?.(app, Saver.saveAll);
  const shell = app.shell as JupyterFrontEnd.IShell & { collapseLeft?: () => void };
  const lessons = new Map<unknown, Lesson>();
  let hasMadeRoom = false;

  for (const factory of ["Notebook", "Editor"]) {
    app.docRegistry.addWidgetExtension(factory, {
      createNew(widget, context) {
        const watch = () => {
          const saver = Saver.of(context, app);
          if (factory !== "Notebook") return;
          lessons.set(widget, new Lesson(app, widget as NotebookPanel, saver));
          widget.disposed.connect(() => lessons.delete(widget));
        };
        if (!IS_SAVED.test(context.path)) {
          // It may be the learner's own, or an assignment, at the top of their course.
          const lesson = context.path.replace(/[^/]*$/, FIRST_LESSON);
          app.serviceManager.contents.get(lesson, { content: false }).then(watch, () => undefined);
          return;
        }
        watch();
        if (factory !== "Notebook" || !LESSON.test(context.path)) return;
        if (!hasMadeRoom) void app.restored.then(() => shell.collapseLeft?.());
        hasMadeRoom = true;
      },
    });
  }

  // The learner may have been away in an editor, a terminal or another tab.
  const comeBack = () => lessons.get(shell.currentWidget)?.update();
  shell.currentChanged?.connect(comeBack);
  window.addEventListener("focus", comeBack);
  window.addEventListener("blur", () => void Saver.saveAll());
  document.addEventListener("visibilitychange", () =>
    document.hidden ? void Saver.saveAll() : comeBack(),
  );
}

const plugin: JupyterFrontEndPlugin<void> = { id: "war-kata:lessons", autoStart: true, activate };

// JupyterLab loads a prebuilt extension as a Module Federation container. This one imports only
// types, so it has no modules to share.
const containers = ((window as { _JUPYTERLAB?: Record<string, unknown> })._JUPYTERLAB ??= {});
containers["war-kata"] = {
  init: () => undefined,
  get: () => Promise.resolve(() => ({ __esModule: true, default: plugin })),
};
