/** Notes each audio context and oscillator that the page goes on to make. */
export const listenToAudio = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { contexts: [], notes: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      constructor(context, options) {
        super(context, options);
        window.notes.push(this);
      }
    };
  });

export const audioStates = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));

/** A pitch is in semitones from middle C. */
export const takeNotes = (page) =>
  page.evaluate(() =>
    window.notes.splice(0).map(({ type, detune }) => ({ type, pitch: detune.value / 100 })),
  );
