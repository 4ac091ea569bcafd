/** Sounds, made here rather than fetched. */

import { t } from "./language.js";
import { toggle } from "./toggle.js";

/** Each is notes: a pitch in hertz, when it starts, and how long it lasts, in seconds. */
const SOUNDS = {
  mine: [[660, 0, 0.09]],
  theirs: [[330, 0, 0.05]],
  lost: [
    [220, 0, 0.12],
    [147, 0.1, 0.2],
  ],
  tick: [[880, 0, 0.07]],
  deal: [[1320, 0, 0.25]],
  call: [
    [523, 0, 0.12],
    [659, 0.1, 0.12],
    [784, 0.2, 0.12],
    [1047, 0.3, 0.35],
  ],
};

export const soundSwitch = toggle("sound", "♪", t("Sound"));
/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make a sound only once it has been touched.
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

function wake() {
  if (!soundSwitch.isOn || !audio) return;
  if (audio.state !== "running") audio.resume();
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!soundSwitch.isOn) return;
  audio ??= new AudioContext();
  // They would all sound together when it wakes.
  if (audio.state !== "running" && !navigator.userActivation?.hasBeenActive) return;
  for (const [frequency, after, length] of SOUNDS[name]) {
    const at = audio.currentTime + after;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(volume).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
