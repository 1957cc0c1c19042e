// The table's sounds, made of tones and hiss. The felt names each scene's in `data-sound`.

const VOLUME = 0.12;

/** Each note is its semitones from the A at 440 Hz, and its length in seconds.
 * @type {Record<string, {wave: OscillatorType, notes: number[], lengths: number[]}>} */
const TUNES = {
  gain: { wave: "sine", notes: [3, 10], lengths: [0.08, 0.2] },
  loss: { wave: "sine", notes: [-9, -14], lengths: [0.08, 0.2] },
  theft: { wave: "triangle", notes: [15, 10, 6, 18], lengths: [0.06, 0.06, 0.06, 0.2] },
  war: { wave: "sawtooth", notes: [-14, -14, -14, -9], lengths: [0.11, 0.11, 0.11, 0.45] },
  victory: {
    wave: "triangle",
    notes: [3, 7, 10, 15, 10, 15],
    lengths: [0.13, 0.13, 0.13, 0.3, 0.13, 0.8],
  },
  defeat: { wave: "triangle", notes: [-2, -3, -4, -5], lengths: [0.25, 0.25, 0.25, 0.7] },
};

/** Play a source from a time, dying away.
 * @type {(source: AudioScheduledSourceNode, start: number, length: number) => void} */
function sound(source, start, length) {
  const fade = new GainNode(source.context);
  fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 30, start + length);
  source.connect(fade).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}

/** The flick of a card. @type {(audio: AudioContext, start: number) => void} */
function flick(audio, start) {
  const length = 0.05;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const hiss = buffer.getChannelData(0);
  hiss.set(hiss.map(() => Math.random() - 0.5));
  sound(new AudioBufferSourceNode(audio, { buffer }), start, length);
}

/** @type {(audio: AudioContext, name: string, start: number) => void} */
function tune(audio, name, start) {
  const { wave, notes, lengths } = TUNES[name];
  notes.forEach((note, at) => {
    sound(new OscillatorNode(audio, { type: wave, detune: 100 * note }), start, lengths[at]);
    start += lengths[at];
  });
}

/** A flick as each card goes down, and the tune as the last is turned.
 * @type {(audio: AudioContext, felt: HTMLElement) => void} */
function playScene(audio, felt) {
  const style = getComputedStyle(felt);
  const [tick, wait] = ["--tick", "--wait"].map((name) => parseFloat(style.getPropertyValue(name)));
  const name = felt.dataset.sound;
  if (!name || !tick) return; // play that is too quick to watch is silent
  for (let beat = 0; beat <= wait; beat++) flick(audio, audio.currentTime + beat * tick);
  if (name in TUNES) tune(audio, name, audio.currentTime + (wait + 1.5) * tick);
}

/** @type {import("@anywidget/types").Render} */
function render({ el }) {
  const button = el.appendChild(document.createElement("button"));
  button.className = "jupyter-button wk-tab";
  button.textContent = "Sound";
  button.ariaPressed = "false";
  /** @type {AudioContext | undefined} */
  let audio;
  const scenes = new MutationObserver(() => {
    const felt = el.closest(".wk-table")?.querySelector(".wk-felt");
    if (!(felt instanceof HTMLElement) || felt.dataset.say === heard) return;
    heard = felt.dataset.say;
    if (audio) playScene(audio, felt);
  });
  /** @type {string | undefined} */
  let heard;
  const hush = () => {
    scenes.disconnect();
    void audio?.close();
    audio = undefined;
  };
  button.addEventListener("click", () => {
    const view = el.closest(".wk-table")?.querySelector(".wk-view");
    if (audio || !view) hush();
    else {
      audio = new AudioContext(); // a browser allows it only after a press
      heard = view.querySelector(".wk-felt")?.getAttribute("data-say") ?? undefined;
      scenes.observe(view, { subtree: true, childList: true, attributeFilter: ["data-say"] });
      tune(audio, "gain", audio.currentTime);
    }
    button.ariaPressed = String(button.classList.toggle("mod-active", Boolean(audio)));
  });
  return hush;
}

export default { render };
