// Quiet sounds, made here from oscillators. This file is fetched only when they are turned on.

/** A pentatonic scale, in semitones above middle C, so that any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const WIN_CHORD = [0, 7, 12, 16, 24];
const MIDDLE_C_HZ = 261.63;
const NOTE_GAP_S = 0.07;

interface Tone {
  readonly hertz: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
}

const hertzOf = (semitones: number): number => MIDDLE_C_HZ * 2 ** (semitones / 12);

let audio: AudioContext | undefined;

function sound({ hertz, seconds, volume, delay = 0 }: Tone): void {
  // A browser allows sound only after a gesture, and takes it away again when a phone is locked.
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.0001, start + seconds);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** A tap for every change, a rising note for each card that went home, and a chord after the last. */
export function playSounds(homeBefore: number, homeNow: number): void {
  sound({ hertz: 190, seconds: 0.06, volume: 0.12 });
  const notes = SCALE.slice(Math.min(Math.floor(homeBefore / 8), 5)).slice(
    0,
    Math.max(homeNow - homeBefore, 0),
  );
  notes.forEach((note, index) =>
    sound({ hertz: hertzOf(note + 12), seconds: 0.25, volume: 0.04, delay: (index + 1) * NOTE_GAP_S }),
  );
  if (homeNow < 52) return;
  WIN_CHORD.forEach((note, index) =>
    sound({
      hertz: hertzOf(note),
      seconds: 1.6,
      volume: 0.04,
      delay: (notes.length + 3 + index) * NOTE_GAP_S,
    }),
  );
}
