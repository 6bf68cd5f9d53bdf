/**
 * The strength of each harmonic. A phone's speaker plays little below 400 Hz, so a low note is
 * heard there only by its upper ones. The signs flatten the wave, which is then louder for its peak.
 */
const HARMONICS = {
  pluck: [6, 3, 2, 1, 1],
  thud: [6, 4, 4, -3, 2, 2, -1],
  flute: [8, 2, 1],
  reed: [4, 1, -4, -1, -3, 0, -2],
  bell: [6, 0, 1, 3],
};

/** `square` is a buzzer's, on and then off. The others die away, and `noise` is a band of it. */
export type Timbre = keyof typeof HARMONICS | "square" | "noise";

/** Its pitch is in semitones from middle C, and its times are in seconds. */
export type Note = [
  timbre: Timbre,
  pitch: number,
  at: number,
  lasts: number,
  volume: number,
  slideTo?: number,
];

const MIDDLE_C_HZ = 261.63;
const ATTACK = 0.004;

const NOISE_SAMPLE_RATE = 8000;
const NOISE_SAMPLES = 16384;

/**
 * Noise around middle C, the same every time. Playing it faster or slower moves the band, so no
 * note needs a filter of its own.
 */
function makeNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_SAMPLES, NOISE_SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  // About 2π times middle C, over the sample rate.
  const tuning = 0.2;
  let [seed, low, band] = [1, 0, 0];
  for (let index = 0; index < NOISE_SAMPLES; index++) {
    // Lehmer's random numbers, through a state-variable filter.
    seed = (seed * 75) % 65537;
    low += tuning * band;
    band += tuning * (seed / 32768 - 1 - low - band);
    // Rounded peaks let it be louder within the same headroom.
    samples[index] = Math.tanh(band * 4);
  }
  return buffer;
}

/** Returns what sounds a note in this context, with one source and one gain. */
export function synthFor(context: BaseAudioContext) {
  const buffer = makeNoise(context);
  const waves: { [Name in Timbre]?: PeriodicWave } = {};

  function sourceOf(timbre: Timbre) {
    const frequency = MIDDLE_C_HZ;
    if (timbre === "noise") return new AudioBufferSourceNode(context, { buffer, loop: true });
    if (timbre === "square") return new OscillatorNode(context, { type: timbre, frequency });
    waves[timbre] ||= new PeriodicWave(context, { imag: [0, ...HARMONICS[timbre]] });
    return new OscillatorNode(context, { periodicWave: waves[timbre], frequency });
  }

  return (origin: number, [timbre, pitch, at, lasts, volume, slideTo]: Note) => {
    const [start, end] = [origin + at, origin + at + lasts];
    const source = sourceOf(timbre);
    source.detune.value = pitch * 100;
    if (slideTo !== undefined) {
      source.detune.setValueAtTime(pitch * 100, start);
      source.detune.linearRampToValueAtTime(slideTo * 100, end);
    }
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + ATTACK);
    if (timbre === "square") envelope.gain.setValueAtTime(volume, end - ATTACK);
    envelope.gain.exponentialRampToValueAtTime(volume / 200, end);
    source.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(end);
    return source;
  };
}

export type Synth = ReturnType<typeof synthFor>;
