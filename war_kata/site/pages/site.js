// Made from extension/ by `npm run build`.
"use strict";
(() => {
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

  // extension/site/curtain.ts
  var curtain = document.querySelector("#wk-curtain");
  var words = curtain.querySelector("p");
  var bar = curtain.querySelector("progress");
  var STALL = 90;
  var STALLED = "This is taking far too long. The network may be slow, or something may be blocking this site. You can wait, reload the page, or try another browser. Your work is not affected.";
  var goal = 0;
  var quiet = 0;
  var hasFailed = false;
  var timer = window.setInterval(() => {
    bar.value += (goal - bar.value) / 12;
    quiet += 0.5;
    if (quiet > STALL && !hasFailed) words.textContent = STALLED;
  }, 500);
  function stage(text, until) {
    if (hasFailed || until <= goal) return;
    [bar.value, goal, quiet, words.textContent] = [goal, until, 0, text];
  }
  function stir() {
    quiet = 0;
  }
  function fail(text) {
    if (!hasFailed) words.textContent = text;
    hasFailed = bar.hidden = true;
  }
  function lift() {
    window.clearInterval(timer);
    curtain.remove();
  }
  function notice(text) {
    if (curtain.isConnected) lift();
    const dialog = Object.assign(document.createElement("dialog"), { className: "wk-notice" });
    const button = Object.assign(document.createElement("button"), { textContent: "OK" });
    dialog.append(Object.assign(document.createElement("p"), { textContent: text }), button);
    dialog.dataset.lmSuppressShortcuts = "true";
    button.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }

  // extension/site/store.ts
  var DATABASE = "war-kata";
  var STORES = ["files", "counters", "checkpoints"];
  var FOLDER = "/";
  function paths() {
    return withFiles((files) => [...files.keys()]);
  }
  function addMissing(texts) {
    return withFiles((files, store) => {
      for (const [path, text] of Object.entries(texts)) {
        if (!files.has(path)) put(files, store, path, encoded(text));
      }
    });
  }
  function clear() {
    return withFiles((_, { transaction }) => {
      for (const name of STORES) transaction.objectStore(name).clear();
    });
  }
  async function withFiles(task) {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
    const database = await new Promise((resolve, reject) => {
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(STORES, "readwrite");
      const store = transaction.objectStore("files");
      const all = store.getAll();
      let result;
      all.onsuccess = () => result = task(new Map(all.result.map((one) => [one.path, one])), store);
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  }
  function put(files, store, path, data) {
    const slash = path.lastIndexOf("/");
    if (slash > 0 && !files.has(path.slice(0, slash)))
      put(files, store, path.slice(0, slash), FOLDER);
    const old = files.get(path);
    const later = Math.max(Date.now(), old ? Date.parse(old.last_modified) + 1 : 0);
    const now = new Date(later).toISOString();
    const model = {
      ...{ name: path.slice(slash + 1), path, writable: true },
      ...{ created: old?.created ?? now, last_modified: now },
      ...contents(path, data)
    };
    files.set(path, model);
    store.put(model, path);
  }
  function contents(path, data) {
    if (data === FOLDER) {
      return { type: "directory", format: "json", mimetype: "", content: null, size: 0 };
    }
    const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
    const file = { type: "file", mimetype: "text/plain", size: bytes.length };
    try {
      const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
      if (!path.endsWith(".ipynb")) return { ...file, format: "text", content: text };
      return { ...file, type: "notebook", format: "json", content: JSON.parse(text) };
    } catch {
      return { ...file, format: "base64", mimetype: "application/octet-stream", content: data };
    }
  }
  function encoded(text) {
    const bytes = new TextEncoder().encode(text);
    let binary = "";
    for (let at = 0; at < bytes.length; at += 8192) {
      binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
    }
    return btoa(binary);
  }

  // extension/site/starting.ts
  var ROOT = new URL("..", location.href).href;
  var NEXT = "war-kata:next";
  var SAVED = "war-kata:saved";
  var AFRESH = "war-kata:afresh";
  var IN_FRONT = "war-kata:in front";
  var tabs = new BroadcastChannel("war-kata tabs");
  var FIRST = "lessons/00-meet-marty.ipynb";
  var ADVICE = "Try an ordinary window, not a private one, or ask whoever manages this computer.";
  var NOT_HTTPS = "War Kata must be opened from an address that begins with https, or browsers will not let it run. It cannot be opened straight from a folder.";
  var NO_WORKER = `This browser is blocking service workers, which War Kata needs. ${ADVICE}`;
  var NO_STORAGE = `This browser will not let War Kata keep your work. ${ADVICE}`;
  var NO_PYTHON = `This browser cannot run WebAssembly, which Python needs here. ${ADVICE}`;
  var NOT_ARRIVED = "Part of this site did not arrive. Check your connection, and reload the page.";
  var FULL = "This browser has no room for War Kata, which needs about 60 MB. Make some, and reload.";
  var EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  async function getReady() {
    if (!isSecureContext || location.protocol === "file:") return refuse(NOT_HTTPS);
    if (!await works(() => WebAssembly.compile(EMPTY_MODULE))) return refuse(NO_PYTHON);
    if (!await works(() => soon(paths().then(() => localStorage.length)))) {
      return refuse(NO_STORAGE);
    }
    stage("Getting ready\u2026", 0.1);
    const downloads = new BroadcastChannel(`war-kata ${ROOT}`);
    downloads.onmessage = stir;
    let isNewBuild = false;
    if (!await works(async () => isNewBuild = await takeLatestWorker())) return refuse(NO_WORKER);
    if (isNewBuild) return reload();
    downloads.onmessage = ({ data }) => data.failed ? fail(data.isFull ? FULL : NOT_ARRIVED) : stir();
    if (sessionStorage.getItem(AFRESH)) await startAfresh();
    return await works(chooseLesson) || refuse(NOT_ARRIVED);
  }
  function keepForOffline() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.body.dataset.warKata = "offline too";
    navigator.serviceWorker.controller?.postMessage("fetch all", [port2]);
  }
  function reload(atNextLesson = false) {
    addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
    if (atNextLesson) {
      history.replaceState(null, "", location.pathname);
      sessionStorage.removeItem(IN_FRONT);
    }
    location.reload();
    return false;
  }
  async function takeLatestWorker() {
    const workers = navigator.serviceWorker;
    const address = `${ROOT}service-worker.js`;
    const earlier = await soon(workers.getRegistration(ROOT));
    const isOurs = earlier?.active?.scriptURL === address;
    const registration = isOurs ? earlier : await soon(workers.register(address));
    if (isOurs) await soon(registration.update(), 4).catch(() => void 0);
    const coming = registration.installing ?? registration.waiting;
    if (coming && isOurs) stage("Fetching a new version of the course. Your work is kept.", 0.9);
    while (coming && !["activated", "redundant"].includes(coming.state)) {
      const change = next(coming, "statechange");
      await (isOurs ? change : soon(change));
    }
    if (workers.controller?.scriptURL !== address) {
      registration.active.postMessage("claim");
      await soon(next(workers, "controllerchange"));
    }
    const config = await fetch(`${ROOT}jupyter-lite.json`).then((reply) => reply.json());
    localStorage.setItem(`${address}-version`, config["jupyter-config-data"].appVersion);
    return isOurs && coming?.state === "activated";
  }
  async function startAfresh() {
    await clear();
    for (const key of [NEXT, SAVED]) localStorage.removeItem(key);
    sessionStorage.removeItem(AFRESH);
    tabs.postMessage("afresh");
  }
  async function chooseLesson() {
    const address = new URL(location.href);
    const [visit] = performance.getEntriesByType("navigation");
    const inFront = visit?.type === "reload" ? sessionStorage.getItem(IN_FRONT) : null;
    const wishes = [inFront, address.searchParams.get("path"), localStorage.getItem(NEXT) ?? FIRST];
    let paths2 = await paths();
    if (!wishes.some((wish) => wish && paths2.includes(wish))) {
      await addMissing(await fetch(`${ROOT}course.json`).then((reply) => reply.json()));
      paths2 = await paths();
    }
    address.searchParams.set("path", wishes.find((wish) => wish && paths2.includes(wish)) ?? FIRST);
    history.replaceState(null, "", address);
  }
  function refuse(reason) {
    fail(reason);
    return false;
  }
  async function works(task) {
    try {
      await task();
      return true;
    } catch (error) {
      console.warn(error);
      return false;
    }
  }
  function soon(task, seconds = 20) {
    const late = new Promise((_, reject) => setTimeout(reject, seconds * 1e3, "no answer"));
    return Promise.race([task, late]);
  }
  function next(target, type) {
    return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
  }

  // extension/site/watchdog.ts
  var SILENCE = 20;
  var LONG = 20;
  var GO_ON = "All that you typed is safe. In a few seconds, change that code and run it again. Cells that you wrote yourself may need running again too.";
  var FROZE = `Python froze, so I am starting it again. The usual cause is one line with far too much to do, such as a sum over a huge range. ${GO_ON}`;
  var STOPPED = `To stop that, I am starting Python again. ${GO_ON}`;
  var Watchdog = class {
    constructor(app, session, onNews2) {
      this.app = app;
      this.session = session;
      this.onNews = onNews2;
      session.kernelChanged.connect((_, { newValue: kernel }) => {
        if (!kernel) return;
        kernel.anyMessage.connect((_2, message) => this.overhear(message));
        kernel.interrupt = async () => void (this.busy > 0 && await this.restart(STOPPED));
      });
      const timer2 = window.setInterval(() => this.look(), 1e3);
      session.disposed.connect(() => {
        window.clearInterval(timer2);
        this.dismiss();
      });
    }
    app;
    session;
    onNews;
    // Seconds are counted, and not read from a clock, since a laptop may have been asleep.
    silent = 0;
    busy = 0;
    running = "";
    isAsking = false;
    dismiss = () => {
    };
    overhear({ msg, direction }) {
      const type = msg.header.msg_type;
      if (type === "input_request" || type === "input_reply") this.isAsking = type !== "input_reply";
      if (direction === "send") return;
      this.silent = 0;
      if (type === "execute_reply") this.rest();
      const { comm_id, data } = msg.content;
      if (comm_id !== "war-kata" || !data) return;
      this.running = data.running ?? this.running;
      this.onNews(data);
    }
    look() {
      if (this.session.session?.kernel?.status !== "busy") return this.rest();
      this.busy = this.isAsking ? 1 : this.busy + 1;
      this.silent = this.isAsking ? 0 : this.silent + 1;
      if (this.silent === SILENCE) {
        void this.restart(FROZE);
      } else if (this.busy === LONG && this.silent < 2) {
        const stop = { label: "Stop it", callback: () => void this.restart(STOPPED) };
        this.dismiss = notify(this.app, "Python is still working on that.", stop);
      }
    }
    rest() {
      [this.silent, this.busy, this.isAsking] = [0, 0, false];
      this.dismiss();
      this.dismiss = () => {
      };
    }
    async restart(words2) {
      const running = words2 === FROZE ? this.running : "";
      this.running = "";
      this.rest();
      notice(words2);
      if (running) await addMissing({ [`.war-kata/stopped/${running}`]: "" }).catch(console.warn);
      await this.session.restartKernel();
    }
  };

  // extension/site/index.ts
  var MOST_OPEN = 3;
  var UNSAVED = 3;
  var REMINDER = "Your new katas are only in this browser. Press Save my work before you leave.";
  var NEW_BUILD = "There is a new version of the course. Your work is kept.";
  var NO_START = "Python could not start in this browser. Try the latest Chrome, Edge or Firefox.";
  var passed = 0;
  var remindedAt = 0;
  window.warKataSite = (app, saveAll) => {
    stage("Starting Python. The first visit takes longest.", 0.85);
    const open = [];
    app.docRegistry.addWidgetExtension("Notebook", {
      createNew(widget) {
        const panel = widget;
        new Watchdog(app, panel.sessionContext, (news) => onNews(app, news));
        if (!open.length) liftWhenReady(app, panel);
        open.push(panel);
        void saveAll().then((unsaved) => {
          const idle = open.filter((one) => !one.isDisposed).slice(0, -MOST_OPEN);
          for (const one of idle) if (!one.isVisible && !unsaved.length) one.dispose();
        });
      }
    });
    app.shell.currentChanged?.connect((_, { newValue }) => {
      const path = newValue?.context?.path;
      if (path?.endsWith(".ipynb")) sessionStorage.setItem(IN_FRONT, path);
    });
    if (!new URL(location.href).searchParams.get("path")?.endsWith(".ipynb")) {
      void app.restored.then(() => ready(app));
    }
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      notify(app, NEW_BUILD, {
        label: "Load it",
        callback: () => void saveAll().then(() => reload())
      });
    });
  };
  function liftWhenReady(app, panel) {
    const onFailure = ({ reason }) => {
      if (typeof reason === "string") fail(NO_START);
    };
    addEventListener("unhandledrejection", onFailure);
    const timer2 = window.setInterval(() => {
      const kernel = panel.sessionContext.session?.kernel;
      if (!kernel || !["idle", "busy"].includes(kernel.status)) return;
      stage("Dealing the cards\u2026", 1);
      const { warKata } = panel.node.dataset;
      if (warKata === "updating" && !panel.node.querySelector(".jupyter-button")) return;
      window.clearInterval(timer2);
      removeEventListener("unhandledrejection", onFailure);
      ready(app);
    }, 50);
  }
  function ready(app) {
    app.shell.collapseLeft?.();
    lift();
    keepForOffline();
  }
  function onNews(app, news) {
    if (news.next) localStorage.setItem(NEXT, news.next);
    if (news.notice) notice(news.notice);
    if (news.afresh) {
      sessionStorage.setItem(AFRESH, "yes");
      reload(true);
    }
    if (news.passed && !passed) void navigator.storage?.persist?.();
    passed = news.passed ?? passed;
    if (news.saved) localStorage.setItem(SAVED, String(passed));
    if (passed >= Math.max(remindedAt, Number(localStorage.getItem(SAVED))) + UNSAVED) {
      remindedAt = passed;
      notify(app, REMINDER, { label: "Show me", callback: () => showSaveButton(app) });
    }
  }
  function showSaveButton(app) {
    const buttons = [...app.shell.currentWidget?.node.querySelectorAll("button") ?? []];
    const save = buttons.find((button) => button.textContent === "Save my work");
    save?.scrollIntoView({ block: "center" });
    save?.focus({ preventScroll: true });
  }
  tabs.onmessage = () => reload(true);
  void getReady().then(async (isReady) => {
    if (!isReady) return;
    stage("Fetching the notebook\u2026", 0.4);
    for (const name of ["pyodide.asm.wasm", "python_stdlib.zip", "packages.zip"]) {
      void fetch(`${ROOT}pyodide/${name}`, { method: "HEAD" }).catch(console.warn);
    }
    await import(`${ROOT}config-utils.js`);
  });
})();
