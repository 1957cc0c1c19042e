// Made from extension/ by `npm run build`.
"use strict";
(() => {
  // extension/coach.ts
  var MIME = "application/vnd.war-kata+json";
  function fromCoach({ content }) {
    return content.data?.[MIME];
  }
  async function ask(kernel, request) {
    const text = JSON.stringify(JSON.stringify(request));
    const code = `__import__("war_kata.coach.notebook.waking", fromlist=["answer"]).answer(${text})`;
    const future = kernel.requestExecute({
      code,
      silent: true,
      store_history: false,
      stop_on_error: false
    });
    let answer;
    future.onIOPub = (message) => void (answer = fromCoach(message) ?? answer);
    const { content } = await future.done;
    return ["ok", "error"].includes(content.status) ? answer : { askAgain: true };
  }

  // extension/notify.ts
  function notify(app, message, action) {
    const options = action ? { autoClose: false, actions: [asCommand(app, action)] } : { autoClose: 3e4 };
    const shown = app.commands.execute("apputils:notify", {
      message,
      type: "info",
      options
    });
    return () => void shown.then((id) => app.commands.execute("apputils:dismiss-notification", { id }));
  }
  var commands = 0;
  function asCommand(app, { label, callback }) {
    const commandId = `war-kata:note-${++commands}`;
    app.commands.addCommand(commandId, { execute: callback });
    return { label, commandId };
  }

  // extension/saver.ts
  var SOON = 1e3;
  var AFTER_A_REFUSAL = 6e4;
  var Saver = class _Saver {
    constructor(context, app) {
      this.context = context;
      this.app = app;
      this.saveNow = context.save.bind(context);
      context.save = () => this.inTurn(() => this.save());
      context.disposed.connect(() => _Saver.all.delete(context));
      void context.ready.then(() => {
        this.savedTyping = this.typing();
        context.model.contentChanged.connect(() => {
          this.isChanged = true;
          this.later();
        });
      });
    }
    context;
    app;
    static all = /* @__PURE__ */ new Map();
    /** Return a document's saver. It may have several views, but it has only one of these. */
    static of(context, app) {
      const saver = _Saver.all.get(context) ?? new _Saver(context, app);
      _Saver.all.set(context, saver);
      return saver;
    }
    /** Save every document, and return those that could not be saved. */
    static async saveAll() {
      const savers = [..._Saver.all.values()];
      const saved = await Promise.all(savers.map((saver) => saver.settle()));
      return savers.filter((_, at) => !saved[at]).map((saver) => saver.context);
    }
    /** How many times the document has been read again, because its file had changed. */
    reloads = 0;
    saveNow;
    queue = Promise.resolve();
    timer;
    isChanged = false;
    savedTyping = "";
    copies = { fileVersion: "", tabPath: "" };
    // made when the file and this tab both changed
    refusedAt = -Infinity;
    /** Save any change, or else take up any change to the file. Say if all typing is saved. */
    settle() {
      return this.inTurn(async () => {
        const { context } = this;
        if (!context.isReady || context.isDisposed) return true;
        try {
          const file = await this.contents.get(context.path, { content: false, hash: true });
          const known = context.contentsModel;
          const hasMoved = file.hash ? file.hash !== known?.hash : file.last_modified !== known?.last_modified;
          const maySave = file.writable && performance.now() > this.refusedAt + AFTER_A_REFUSAL;
          if (hasMoved && this.typing() === this.savedTyping) {
            await this.reload();
          } else if (this.isChanged && maySave) {
            if (hasMoved) await this.keepBoth(file.hash ?? file.last_modified);
            await this.save();
          }
        } catch (error) {
          const hasGone = error.response?.status === 404;
          const hasTyping = this.typing() !== this.savedTyping;
          const maySave = performance.now() > this.refusedAt + AFTER_A_REFUSAL;
          if (hasGone && hasTyping && maySave) await this.save().catch(() => void 0);
        }
        if (this.isChanged) this.later();
        return this.typing() === this.savedTyping;
      });
    }
    get contents() {
      return this.app.serviceManager.contents;
    }
    /** The document's text, without a notebook's outputs, which can be made again. */
    typing() {
      const model = this.context.model;
      if (!("cells" in model)) return model.toString();
      return JSON.stringify([...model.cells].map(({ sharedModel }) => sharedModel.getSource()));
    }
    later() {
      this.timer ??= window.setTimeout(() => {
        this.timer = void 0;
        if (this.isChanged) void this.settle();
      }, SOON);
    }
    async save() {
      this.isChanged = false;
      const typing = this.typing();
      try {
        await this.saveNow();
        this.savedTyping = typing;
        this.refusedAt = -Infinity;
      } catch (error) {
        this.isChanged = true;
        this.refusedAt = performance.now();
        throw error;
      }
    }
    async reload() {
      await this.context.revert();
      this.isChanged = false;
      this.savedTyping = this.typing();
      this.reloads += 1;
    }
    async keepBoth(fileVersion) {
      const { path, contentsModel, model } = this.context;
      if (fileVersion !== this.copies.fileVersion) {
        const copy = await this.contents.copy(path, path.slice(0, path.lastIndexOf("/")));
        this.copies = { fileVersion, tabPath: copy.path.replace(/(?=\.\w+$)/, "-this-tab") };
        const name = copy.path.split("/").pop();
        notify(
          this.app,
          `Two versions! Either choice is safe: both are kept, as ${name} and beside it.`
        );
      }
      const isNotebook = contentsModel?.type === "notebook";
      await this.contents.save(this.copies.tabPath, {
        type: contentsModel?.type,
        format: isNotebook ? "json" : "text",
        content: isNotebook ? model.toJSON() : model.toString()
      });
    }
    inTurn(task) {
      const turn = this.queue.then(task);
      this.queue = turn.catch(() => void 0);
      return turn;
    }
  };

  // extension/lesson.ts
  var LESSON = /(^|\/)lessons\/[^/]+\.ipynb$/;
  var ASSIGNMENT = "assignment";
  var WIDGET = "application/vnd.jupyter.widget-view+json";
  var TYPED = "war_kata_typed";
  var FOREIGN = "This notebook is not in a course of yours, so nothing has run by itself. If it is yours, run one of its kata cells.";
  var BUSY = "Python has not answered yet. If a cell is stuck in a loop, press \u25A0 in the toolbar.";
  var PATIENCE = 2e4;
  var Lesson = class {
    constructor(app, panel, saver) {
      this.app = app;
      this.panel = panel;
      this.saver = saver;
      const session = panel.sessionContext;
      void panel.context.ready.then(() => {
        this.stillWidgets();
        this.watchTyping();
        this.showTheGame();
        panel.model?.cells.changed.connect(() => this.watchTyping());
        return session.ready.then(() => this.update());
      });
      const listenTo = (connection) => connection?.anyMessage.connect((kernel, message) => this.overhear(kernel, message));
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
    app;
    panel;
    saver;
    aliveAt = -1;
    // the saver's `reloads`, when the page was last brought to life
    isUpdating = false;
    isDue = false;
    isForeign = false;
    runByLearner = /* @__PURE__ */ new Set();
    learnersRequests = /* @__PURE__ */ new Set();
    watched = /* @__PURE__ */ new WeakSet();
    /** Save, and bring every cell up to date. Calls that come meanwhile make one more round. */
    update() {
      this.isDue = true;
      if (this.isUpdating) return;
      this.isUpdating = true;
      this.panel.node.dataset.warKata = "updating";
      void (async () => {
        while (this.isDue && !this.panel.isDisposed) {
          this.isDue = false;
          await this.round().catch(console.warn);
        }
        this.isUpdating = false;
        if (this.aliveAt >= 0) this.panel.node.dataset.warKata = "settled";
      })();
    }
    restart() {
      this.aliveAt = -1;
      this.runByLearner.clear();
      this.learnersRequests.clear();
      if (this.panel.context.isReady) this.stillWidgets();
    }
    async round() {
      const unsaved = await Saver.saveAll();
      const kernel = this.panel.sessionContext.session?.kernel;
      if (!kernel || !this.panel.context.isReady || !this.isOfTheCourse()) return;
      const isFresh = this.aliveAt !== this.saver.reloads;
      if (isFresh && this.aliveAt >= 0) this.restart();
      if (!isFresh) this.runByLearner.clear();
      this.aliveAt = this.saver.reloads;
      const folder = this.folder();
      const request = {
        path: this.panel.context.localPath,
        isFresh,
        cells: this.panel.content.widgets.map(({ model }) => describe(model)),
        unsaved: Object.fromEntries(
          unsaved.filter(({ path }) => path.startsWith(folder) && path.endsWith(".ipynb")).map(({ path, model }) => [path.slice(folder.length), model.toJSON()])
        )
      };
      const mayHang = isFresh && !window.warKataSite;
      let takeDown;
      const warn = () => takeDown = notify(this.app, BUSY);
      const slow = mayHang ? window.setTimeout(warn, PATIENCE) : void 0;
      const answer = await ask(kernel, request).finally(() => {
        window.clearTimeout(slow);
        takeDown?.();
      });
      if (answer?.isForeign && !this.isForeign) notify(this.app, FOREIGN);
      this.isForeign = answer?.isForeign ?? this.isForeign;
      if (answer?.askAgain) this.isDue = true;
      if (answer?.askAgain && isFresh) this.aliveAt = -1;
      const asked = new Map(request.cells.map(({ id, source }) => [id, source]));
      const steps = (answer?.steps ?? []).filter(
        ({ id }) => this.cell(id)?.model.sharedModel.getSource() === asked.get(id)
      );
      steps.forEach((step) => this.edit(step));
      for (const step of steps) await this.run(kernel, step);
    }
    edit({ id, source, isInStep, clear }) {
      const model = this.cell(id)?.model;
      if (source !== void 0) model?.sharedModel.setSource(source);
      if (isInStep) model?.deleteMetadata(TYPED);
      if (clear) model?.outputs.clear();
    }
    async run(kernel, { id, run: code }) {
      const cell = this.cell(id);
      if (code === void 0 || !cell || this.runByLearner.has(id)) return;
      const options = { code, stop_on_error: false, allow_stdin: false };
      cell.model.outputs.clear();
      cell.model.trusted = true;
      const future = kernel.requestExecute(options, false, { cellId: id, isWarKatas: true });
      cell.outputArea.future = future;
      const reply = await future.done.catch(() => void 0);
      if (reply) cell.model.executionCount = reply.content.execution_count;
    }
    /** Save as soon as the learner runs a cell, and update when it has run. */
    overhear(kernel, { msg }) {
      const parent = msg.parent_header;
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
    stillWidgets() {
      if (!this.isOfTheCourse()) return;
      for (const { id } of this.panel.content.widgets.map(({ model }) => model)) {
        const outputs = this.cell(id)?.model.outputs;
        outputs?.toJSON().forEach((output, at) => {
          const { [WIDGET]: widget, ...data } = output.data ?? {};
          if (widget) outputs.set(at, { ...output, data });
        });
      }
    }
    /** Mark a kata's cell when it is edited, so that an old version is known to be meant. */
    watchTyping() {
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
    showTheGame() {
      const first = this.panel.content.widgets.find(({ model }) => model.type === "code");
      if (!first) return;
      const arrival = new ResizeObserver(() => {
        const draw = first.node.querySelector(".wk-draw");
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
    followLink(event) {
      const name = event.target.closest("a[data-lesson]")?.getAttribute("href");
      if (!name) return;
      event.preventDefault();
      void this.app.commands.execute("docmanager:open", { path: this.folder() + name });
    }
    /** A lesson may have been renamed or copied. Any other but an assignment is only saved. */
    isOfTheCourse() {
      if (this.cell(ASSIGNMENT)) return true;
      if (!LESSON.test(this.panel.context.path)) return false;
      const hasKata = this.panel.content.widgets.some(({ model }) => model.id.startsWith("kata-"));
      return hasKata || /\/(\d\d|P)-[a-z-]+\.ipynb$/.test(this.panel.context.path);
    }
    folder() {
      const { path } = this.panel.context;
      return path.slice(0, path.lastIndexOf("/") + 1);
    }
    cell(id) {
      const cells = this.panel.content.widgets;
      return cells.find(({ model }) => model.id === id && model.type === "code");
    }
  };
  function describe(model) {
    const outputs = model.type === "code" ? model.outputs.toJSON() : [];
    return {
      id: model.id,
      cell_type: model.type,
      source: model.sharedModel.getSource(),
      metadata: { [TYPED]: Boolean(model.getMetadata(TYPED)) },
      printed: outputs.map(({ text }) => [text ?? ""].flat().join("").slice(0, 1e3)).join("")
    };
  }

  // extension/index.ts
  var IS_SAVED = /(^|\/)(lessons\/[^/]+|katas\/[^/]+\.py)$/;
  var FIRST_LESSON = "lessons/00-meet-marty.ipynb";
  function activate(app) {
    window.warKataSite?.(app, Saver.saveAll);
    const shell = app.shell;
    const lessons = /* @__PURE__ */ new Map();
    let hasMadeRoom = false;
    for (const factory of ["Notebook", "Editor"]) {
      app.docRegistry.addWidgetExtension(factory, {
        createNew(widget, context) {
          const watch = () => {
            const saver = Saver.of(context, app);
            if (factory !== "Notebook") return;
            lessons.set(widget, new Lesson(app, widget, saver));
            widget.disposed.connect(() => lessons.delete(widget));
          };
          if (!IS_SAVED.test(context.path)) {
            const lesson = context.path.replace(/[^/]*$/, FIRST_LESSON);
            app.serviceManager.contents.get(lesson, { content: false }).then(watch, () => void 0);
            return;
          }
          watch();
          if (factory !== "Notebook" || !LESSON.test(context.path)) return;
          if (!hasMadeRoom) void app.restored.then(() => shell.collapseLeft?.());
          hasMadeRoom = true;
        }
      });
    }
    const comeBack = () => lessons.get(shell.currentWidget)?.update();
    shell.currentChanged?.connect(comeBack);
    window.addEventListener("focus", comeBack);
    window.addEventListener("blur", () => void Saver.saveAll());
    document.addEventListener(
      "visibilitychange",
      () => document.hidden ? void Saver.saveAll() : comeBack()
    );
  }
  var plugin = { id: "war-kata:lessons", autoStart: true, activate };
  var containers = window._JUPYTERLAB ??= {};
  containers["war-kata"] = {
    init: () => void 0,
    get: () => Promise.resolve(() => ({ __esModule: true, default: plugin }))
  };
})();
