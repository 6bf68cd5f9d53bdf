// Runs in a page. It renders the game's sounds offline with the game's synthesiser, and measures them.
import { notesOf } from "../../../www/core/audio/effects.ts";
import { synthFor } from "../../../www/core/audio/synth.ts";
import { NOTES } from "../../../www/features/puzzles/sounds.ts";
import { BATTLE, CHAPTERS, GARDEN } from "../../../www/features/sound/arrangements.ts";
import { beepsOf } from "../../../www/features/sound/buzzer.ts";
import { CUES, MOST_CUES_AT_ONCE } from "../../../www/features/sound/cues.ts";
import { playEighth } from "../../../www/features/sound/tune.ts";

const RATE = 44100;

/** An ear judges a short sound by about so many samples of it. */
const MOMENT = RATE / 10;

const EFFECTS = [
  ...Array.from({ length: 10 }, (_, more) => [
    `eat ${more + 1}`,
    { name: "eat", foodValue: 1, streak: more + 1 },
  ]),
  ...["stage", "win", "death", "record"].map((name) => [name, { name }]),
  ...Object.entries(NOTES).map(([deed, notes]) => [`puzzle ${deed}`, { name: "cue", notes }]),
  ...Object.entries(CUES).map(([cue, [, notes]]) => [cue, { name: "cue", notes }]),
];

/** The samples as they are, and through a phone's speaker: a 400 Hz high-pass of the fourth order. */
export async function render(notes) {
  const seconds = Math.max(...notes.map(([, , at, lasts]) => at + lasts)) + 0.1;
  const dry = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  const synth = synthFor(dry);
  // A node costs time from when it is made, so each second's are made as it comes.
  const begin = (second) => {
    for (const note of notes) if (Math.floor(note[2]) === second) synth(0, note);
  };
  begin(0);
  for (let second = 1; second < seconds; second++) {
    dry.suspend(second - 0.01).then(() => {
      begin(second);
      dry.resume();
    });
  }
  const buffer = await dry.startRendering();

  const wet = new OfflineAudioContext(1, buffer.length, RATE);
  const source = new AudioBufferSourceNode(wet, { buffer });
  // Butterworth's two stages, whose Q is given in decibels.
  const [first, second] = [-5.33, 2.32].map(
    (Q) => new BiquadFilterNode(wet, { type: "highpass", frequency: 400, Q }),
  );
  source.connect(first).connect(second).connect(wet.destination);
  source.start();
  return [buffer.getChannelData(0), (await wet.startRendering()).getChannelData(0)];
}

const decibels = (power) => 10 * Math.log10(power);
const energyOf = (samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0);
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** That of its loudest moment. */
function loudnessOf(samples) {
  let [energy, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] ** 2 - (samples[index - MOMENT] ?? 0) ** 2;
    most = Math.max(most, energy);
  }
  return decibels(most / MOMENT);
}

const measure = ([whole, phone]) => ({
  loss: decibels(energyOf(whole) / energyOf(phone)),
  loudness: loudnessOf(whole),
  phoneLoudness: loudnessOf(phone),
  peak: peakOf(whole),
  seconds: whole.length / RATE,
});

/** Each effect's figures, and the highest peak that one step's effects can have together. */
export async function measureEffects(voiceName) {
  const voice = { usual: notesOf, buzzer: beepsOf }[voiceName];
  const [effects, own, cues] = [{}, [], []];
  for (const [name, effect] of EFFECTS) {
    effects[name] = measure(await render(voice(effect)));
    if (effect.name === "cue") cues.push(effects[name].peak);
    else if (name !== "record") own.push([...voice(effect), ...voice({ name: "record" })]);
  }
  const withRecord = [];
  for (const notes of own) withRecord.push(peakOf((await render(notes))[0]));
  // Peaks are added as if they coincided, so this holds too for a cue that rings on from a step before.
  const loudestCues = cues.sort((a, b) => b - a).slice(0, MOST_CUES_AT_ONCE);
  return { effects, peak: loudestCues.reduce((sum, peak) => sum + peak, Math.max(...withRecord)) };
}

export function notesOfTune(arrangement, isUrgent, eighths) {
  const notes = [];
  let time = 0;
  for (let eighth = 0; eighth < eighths; eighth++) {
    const [begun, seconds] = playEighth(arrangement, eighth, isUrgent);
    for (const [timbre, pitch, at, ...rest] of begun)
      notes.push([timbre, pitch, time + at, ...rest]);
    time += seconds;
  }
  return [notes, time];
}

/** How loud each fiftieth of its first five seconds is: its rhythm, as it is heard. */
const contourOf = (samples) =>
  Array.from({ length: 250 }, (_, index) =>
    Math.sqrt(energyOf(samples.subarray((index * RATE) / 50, ((index + 1) * RATE) / 50))),
  );

/** Once through each arrangement's melody. */
export async function measureMusic(isUrgent) {
  const all = [];
  for (const arrangement of [GARDEN, BATTLE, ...CHAPTERS]) {
    const eighths = arrangement.melody.replaceAll(" ", "").length;
    const [notes, seconds] = notesOfTune(arrangement, isUrgent, eighths);
    const samples = await render(notes);
    const notesAnEighth = notes.length / eighths;
    all.push({ ...measure(samples), seconds, notesAnEighth, contour: contourOf(samples[1]) });
  }
  return all;
}
