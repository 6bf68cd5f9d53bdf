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
        window.notes.push(options);
      }
    };
  });

export const audioStates = (page) => page.evaluate(() => window.contexts.map(({ state }) => state));

export const takeNotes = (page) => page.evaluate(() => window.notes.splice(0));
