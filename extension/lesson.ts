// An open lesson. The coach decides what each cell should hold and show, and this carries it out.

import type { JupyterFrontEnd } from "@jupyterlab/application";
import type { CodeCell, ICellModel, ICodeCellModel } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";
import type { Kernel } from "@jupyterlab/services";

import { ask, fromCoach, type Request, type Step } from "./coach";
import { notify } from "./notify";
import { Saver } from "./saver";

export const LESSON = /(^|\/)lessons\/[^/]+\.ipynb$/;
const ASSIGNMENT = "assignment"; // the id of the set-up cell in a teacher's own notebook
const WIDGET = "application/vnd.jupyter.widget-view+json";
const TYPED = "war_kata_typed";
const FOREIGN =
  "This notebook is not in a course of yours, so nothing has run by itself. " +
  "If it is yours, run one of its kata cells.";
const BUSY = "Python has not answered yet. If a cell is stuck in a loop, press ■ in the toolbar.";
const PATIENCE = 20_000; // milliseconds

export class Lesson {
  private aliveAt = -1; // the saver's `reloads`, when the page was last brought to life
  private isUpdating = false;
  private isDue = false;
  private isForeign = false;
  private readonly runByLearner = new Set<string>();
  private readonly learnersRequests = new Set<string>();
  private readonly watched = new WeakSet<ICellModel>();

  constructor(
    private readonly app: JupyterFrontEnd,
    private readonly panel: NotebookPanel,
    private readonly saver: Saver,
  ) {
    const session = panel.sessionContext;
    void panel.context.ready.then(() => {
      this.stillWidgets();
      this.watchTyping();
      this.showTheGame();
      panel.model?.cells.changed.connect(() => this.watchTyping());
      return session.ready.then(() => this.update());
    });
    const listenTo = (connection?: Kernel.IKernelConnection | null) =>
      connection?.anyMessage.connect((kernel, message) => this.overhear(kernel, message));
    listenTo(session.session?.kernel);
    session.kernelChanged.connect((_, { newValue }) => {
      listenTo(newValue);
      this.restart();
    });
    session.statusChanged.connect((_, status) => {
      if (["restarting", "autorestarting", "dead"].includes(status)) this.restart();
      const isAsleep = this.aliveAt < 0 && !this.isUpdating && this.isOfTheCourse();
      if (status === "idle" && isAsleep) this.update();
    });
    panel.node.addEventListener("click", (event) => this.followLink(event));
  }

  /** Save, and bring every cell up to date. Calls that come meanwhile make one more round. */
  update(): void {
    this.isDue = true;
    if (this.isUpdating) return;
    this.isUpdating = true;
    this.panel.node.dataset.warKata = "updating";
    void (async () => {
      while (this.isDue && !this.panel.isDisposed) {
        this.isDue = false;
        await this.round().catch(console.warn); // a kernel may go away at any moment
      }
      this.isUpdating = false;
      if (this.aliveAt >= 0) this.panel.node.dataset.warKata = "settled";
    })();
  }

  private restart(): void {
    this.aliveAt = -1;
    this.runByLearner.clear();
    this.learnersRequests.clear();
    if (this.panel.context.isReady) this.stillWidgets();
  }

  private async round(): Promise<void> {
    const unsaved = await Saver.saveAll();
    const kernel = this.panel.sessionContext.session?.kernel;
    if (!kernel || !this.panel.context.isReady || !this.isOfTheCourse()) return;
    const isFresh = this.aliveAt !== this.saver.reloads;
    if (isFresh && this.aliveAt >= 0) this.restart();
    if (!isFresh) this.runByLearner.clear();
    this.aliveAt = this.saver.reloads;

    const folder = this.folder();
    const request: Request = {
      path: this.panel.context.localPath,
      isFresh,
      cells: this.panel.content.widgets.map(({ model }) => describe(model)),
      unsaved: Object.fromEntries(
        unsaved
          .filter(({ path }) => path.startsWith(folder) && path.endsWith(".ipynb"))
          .map(({ path, model }) => [path.slice(folder.length), model.toJSON()]),
      ),
    };
    const mayHang = isFresh && !window.warKataSite; // the site has a watchdog
    let takeDown: (() => void) | undefined;
    const warn = () => (takeDown = notify(this.app, BUSY));
    const slow = mayHang ? window.setTimeout(warn, PATIENCE) : undefined;
    const answer = await ask(kernel, request).finally(() => {
      window.clearTimeout(slow);
      takeDown?.(); // it was only slow to start, as on an old laptop
    });
    if (answer?.isForeign && !this.isForeign) notify(this.app, FOREIGN);
    this.isForeign = answer?.isForeign ?? this.isForeign;
    if (answer?.askAgain) this.isDue = true;
    if (answer?.askAgain && isFresh) this.aliveAt = -1;

    // The learner has gone on meanwhile, and whatever they did comes first.
    const asked = new Map(request.cells.map(({ id, source }) => [id, source]));
    const steps = (answer?.steps ?? []).filter(
      ({ id }) => this.cell(id)?.model.sharedModel.getSource() === asked.get(id),
    );
    steps.forEach((step) => this.edit(step));
    for (const step of steps) await this.run(kernel, step);
  }

  private edit({ id, source, isInStep, clear }: Step): void {
    const model = this.cell(id)?.model;
    if (source !== undefined) model?.sharedModel.setSource(source);
    if (isInStep) model?.deleteMetadata(TYPED);
    if (clear) model?.outputs.clear();
  }

  private async run(kernel: Kernel.IKernelConnection, { id, run: code }: Step): Promise<void> {
    const cell = this.cell(id);
    if (code === undefined || !cell || this.runByLearner.has(id)) return;
    const options = { code, stop_on_error: false, allow_stdin: false };
    cell.model.outputs.clear();
    cell.model.trusted = true; // all that it will show is about to be made
    const future = kernel.requestExecute(options, false, { cellId: id, isWarKatas: true });
    cell.outputArea.future = future;
    const reply = await future.done.catch(() => undefined); // the learner may run it again
    if (reply) cell.model.executionCount = reply.content.execution_count;
  }

  /** Save as soon as the learner runs a cell, and update when it has run. */
  private overhear(kernel: Kernel.IKernelConnection, { msg }: Kernel.IAnyMessageArgs): void {
    const parent = msg.parent_header as { msg_id?: string; session?: string };
    const { cellId, isWarKatas } = msg.metadata;
    if (msg.header.msg_type === "execute_request" && typeof cellId === "string" && !isWarKatas) {
      this.runByLearner.add(cellId);
      this.learnersRequests.add(msg.header.msg_id);
      if (this.learnersRequests.size === 1) void this.saver.settle();
    } else if (msg.header.msg_type === "execute_reply") {
      const wasLearners = this.learnersRequests.delete(parent.msg_id ?? "");
      if (wasLearners && this.learnersRequests.size === 0) this.update();
    } else if (parent.session === kernel.clientId && fromCoach(msg)?.call) {
      this.update();
    }
  }

  /** A stored widget has no kernel behind it. Each has a still picture to fall back on. */
  private stillWidgets(): void {
    if (!this.isOfTheCourse()) return;
    for (const { id } of this.panel.content.widgets.map(({ model }) => model)) {
      const outputs = this.cell(id)?.model.outputs;
      outputs?.toJSON().forEach((output, at) => {
        const { [WIDGET]: widget, ...data } = (output.data ?? {}) as Record<string, string>;
        if (widget) outputs.set(at, { ...output, data });
      });
    }
  }

  /** Mark a kata's cell when it is edited, so that an old version is known to be meant. */
  private watchTyping(): void {
    for (const model of this.panel.model?.cells ?? []) {
      if (this.watched.has(model)) continue;
      this.watched.add(model);
      model.sharedModel.changed.connect((shared, { sourceChange }) => {
        const isKata = sourceChange && shared.getSource().includes("%%kata");
        if (isKata && !model.getMetadata(TYPED)) model.setMetadata(TYPED, true);
      });
    }
  }

  /** If the lesson opens on a table, and the screen is small, scroll just far enough to play. */
  private showTheGame(): void {
    const first = this.panel.content.widgets.find(({ model }) => model.type === "code");
    if (!first) return;
    const arrival = new ResizeObserver(() => {
      const draw = first.node.querySelector<HTMLElement>(".wk-draw");
      if (!draw?.offsetParent) return;
      arrival.disconnect();
      draw.scrollIntoView({ block: "nearest" });
    });
    arrival.observe(first.node);
    for (const sign of ["wheel", "keydown", "pointerdown"]) {
      this.panel.node.addEventListener(sign, () => arrival.disconnect(), { once: true });
    }
  }

  /** JupyterLab leaves a link inside a widget to the browser, which would load the page again. */
  private followLink(event: MouseEvent): void {
    const name = (event.target as Element).closest("a[data-lesson]")?.getAttribute("href");
    if (!name) return;
    event.preventDefault();
    void this.app.commands.execute("docmanager:open", { path: this.folder() + name });
  }

  /** A lesson may have been renamed or copied. Any other but an assignment is only saved. */
  private isOfTheCourse(): boolean {
    if (this.cell(ASSIGNMENT)) return true;
    if (!LESSON.test(this.panel.context.path)) return false;
    const hasKata = this.panel.content.widgets.some(({ model }) => model.id.startsWith("kata-"));
    return hasKata || /\/(\d\d|P)-[a-z-]+\.ipynb$/.test(this.panel.context.path);
  }

  private folder(): string {
    const { path } = this.panel.context;
    return path.slice(0, path.lastIndexOf("/") + 1);
  }

  private cell(id: string): CodeCell | undefined {
    const cells = this.panel.content.widgets;
    return cells.find(({ model }) => model.id === id && model.type === "code") as CodeCell;
  }
}

function describe(model: ICellModel): Request["cells"][number] {
  const outputs = model.type === "code" ? (model as ICodeCellModel).outputs.toJSON() : [];
  return {
    id: model.id,
    cell_type: model.type,
    source: model.sharedModel.getSource(),
    metadata: { [TYPED]: Boolean(model.getMetadata(TYPED)) },
    printed: outputs.map(({ text }) => [text ?? ""].flat().join("").slice(0, 1000)).join(""),
  };
}
