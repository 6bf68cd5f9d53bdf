/** Its pitch is in semitones from middle C, and its times are in seconds. */
export type Note = [pitch: number, at: number, lasts: number, volume: number, slideTo?: number];

/** The first two are plucked and die away; the last is a buzzer's, on and then off. */
export type Wave = "sine" | "triangle" | "square";

const MIDDLE_C_HZ = 261.63;
const ATTACK = 0.008;

const hertz = (pitch: number) => MIDDLE_C_HZ * 2 ** (pitch / 12);

export function sound(
  context: BaseAudioContext,
  wave: Wave,
  origin: number,
  [pitch, at, lasts, volume, slideTo]: Note,
): OscillatorNode {
  const [start, end] = [origin + at, origin + at + lasts];
  const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz(pitch) });
  if (slideTo !== undefined) {
    oscillator.frequency.setValueAtTime(hertz(pitch), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(slideTo), end);
  }
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
  if (wave === "square") envelope.gain.setValueAtTime(volume, end - ATTACK);
  envelope.gain.exponentialRampToValueAtTime(volume / 200, end);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
  return oscillator;
}
