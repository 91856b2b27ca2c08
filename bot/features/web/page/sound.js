// Quiet sounds, made on the spot.

import { stored } from "./dom.js";

/** Noise through a filter: its pitch in hertz, its seconds and its volume. */
const RUSTLES = { card: [2200, 0.07, 0.22], draw: [3600, 0.05, 0.08], sweep: [1100, 0.26, 0.1] };
/** In hertz. */
const TUNES = { turn: [784], refused: [196], win: [523, 659, 784, 1047], durak: [392, 330, 262] };

/** @type {AudioContext | undefined} */
let audio;
export let muted = stored("localStorage", "muted") === "true";

export function toggleSound() {
  muted = !muted;
  stored("localStorage", "muted", `${muted}`);
}

// A browser allows sound only after a touch or a key.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (muted) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

/** @param {keyof typeof RUSTLES} name */
export function sound(name) {
  if (muted || audio?.state !== "running") return;
  const [frequency = 0, seconds = 0, volume = 0] = RUSTLES[name];
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  fade(noise.connect(filter), audio.currentTime, seconds, volume);
  noise.start();
}

/** @param {keyof typeof TUNES} name */
export function tune(name) {
  if (muted || audio?.state !== "running") return;
  for (const [number, frequency] of TUNES[name].entries()) {
    const at = audio.currentTime + 0.11 * number;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    fade(note, at, 0.35, 0.045);
    note.start(at);
    note.stop(at + 0.35);
  }
}

/** @param {AudioNode} source @param {number} at @param {number} seconds @param {number} volume */
function fade(source, at, seconds, volume) {
  const level = new GainNode(source.context, { gain: 0 });
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(volume, at + seconds / 10);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  source.connect(level).connect(source.context.destination);
}
