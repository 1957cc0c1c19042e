// The static site's own script. It starts JupyterLite, and looks after what a server would.

import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { NotebookPanel } from "@jupyterlab/notebook";

import { notify } from "../notify";
import { fail, lift, notice, stage } from "./curtain";
import {
  AFRESH,
  getReady,
  IN_FRONT,
  keepForOffline,
  NEXT,
  reload,
  ROOT,
  SAVED,
  tabs,
} from "./starting";
import { type News, Watchdog } from "./watchdog";

const MOST_OPEN = 3; // lessons, since each has a Python of its own
const UNSAVED = 3; // passes, after which Save my work is suggested
const REMINDER = "Your new katas are only in this browser. Press Save my work before you leave.";
const NEW_BUILD = "There is a new version of the course. Your work is kept.";
const NO_START = "Python could not start in this browser. Try the latest Chrome, Edge or Firefox.";

let passed = 0;
let remindedAt = 0;

window.warKataSite = (app, saveAll) => {
  stage("Starting Python. The first visit takes longest.", 0.85);
  const open: NotebookPanel[] = [];
  app.docRegistry.addWidgetExtension("Notebook", {
    createNew(widget) {
      const panel = widget as NotebookPanel;
      new Watchdog(app, panel.sessionContext, (news) => onNews(app, news));
      if (!open.length) liftWhenReady(app, panel);
      open.push(panel);
      void saveAll().then((unsaved) => {
        const idle = open.filter((one) => !one.isDisposed).slice(0, -MOST_OPEN);
        for (const one of idle) if (!one.isVisible && !unsaved.length) one.dispose();
      });
    },
  });
  app.shell.currentChanged?.connect((_, { newValue }) => {
    const path = (newValue as NotebookPanel | null)?.context?.path;
    if (path?.endsWith(".ipynb")) sessionStorage.setItem(IN_FRONT, path);
  });
  if (!new URL(location.href).searchParams.get("path")?.endsWith(".ipynb")) {
    void app.restored.then(() => ready(app));
  }
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    notify(app, NEW_BUILD, {
      label: "Load it",
      callback: () => void saveAll().then(() => reload()),
    });
  });
};

function liftWhenReady(app: JupyterFrontEnd, panel: NotebookPanel): void {
  const onFailure = ({ reason }: PromiseRejectionEvent) => {
    if (typeof reason === "string") fail(NO_START); // as a kernel's own failure is
  };
  addEventListener("unhandledrejection", onFailure);
  const timer = window.setInterval(() => {
    const kernel = panel.sessionContext.session?.kernel;
    if (!kernel || !["idle", "busy"].includes(kernel.status)) return;
    stage("Dealing the cards…", 1);
    const { warKata } = panel.node.dataset;
    if (warKata === "updating" && !panel.node.querySelector(".jupyter-button")) return;
    window.clearInterval(timer);
    removeEventListener("unhandledrejection", onFailure);
    ready(app);
  }, 50);
}

function ready(app: JupyterFrontEnd): void {
  (app.shell as { collapseLeft?: () => void }).collapseLeft?.();
  lift();
  keepForOffline();
}

function onNews(app: JupyterFrontEnd, news: News): void {
  if (news.next) localStorage.setItem(NEXT, news.next);
  if (news.notice) notice(news.notice);
  if (news.afresh) {
    sessionStorage.setItem(AFRESH, "yes");
    reload(true);
  }
  if (news.passed && !passed) void navigator.storage?.persist?.(); // there is now work to keep
  passed = news.passed ?? passed;
  if (news.saved) localStorage.setItem(SAVED, String(passed));
  if (passed >= Math.max(remindedAt, Number(localStorage.getItem(SAVED))) + UNSAVED) {
    remindedAt = passed;
    notify(app, REMINDER, { label: "Show me", callback: () => showSaveButton(app) });
  }
}

function showSaveButton(app: JupyterFrontEnd): void {
  const buttons = [...(app.shell.currentWidget?.node.querySelectorAll("button") ?? [])];
  const save = buttons.find((button) => button.textContent === "Save my work");
  save?.scrollIntoView({ block: "center" });
  save?.focus({ preventScroll: true });
}

tabs.onmessage = () => reload(true); // another tab has started afresh

void getReady().then(async (isReady) => {
  if (!isReady) return;
  stage("Fetching the notebook…", 0.4);
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip", "packages.zip"]) {
    void fetch(`${ROOT}pyodide/${name}`, { method: "HEAD" }).catch(console.warn); // an early start
  }
  await import(`${ROOT}config-utils.js`);
});
