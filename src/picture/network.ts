// Runs a small convolutional network, as tests/bench/picture/train.py saves it.
//
//   const scores = runNetwork(loadNetwork(saved), cutOut(picture, box, 16, 16));
//
// Every layer is a convolution, and all but the last keep only what is positive.
import type { Tensor } from './pixels.ts';

interface Shape {
  readonly rows: number;
  readonly columns: number;
  readonly stride: number;
  readonly padding: number;
}

interface SavedLayer extends Shape {
  /** Base 64 of 32-bit floats: a scale for each output channel's weights, and then a bias for each. */
  readonly scalesAndBiases: string;
  /** Base 64 of signed bytes, by output channel, row, column and input channel. */
  readonly weights: string;
}

interface Layer extends Shape {
  readonly biases: Float32Array;
  /** By input and then output channel, with zeros that make the channels a multiple of eight. */
  readonly weights: Float32Array;
}

const bytesOf = (base64: string): ArrayBuffer => new Uint8Array(Buffer.from(base64, 'base64')).buffer;

export function loadNetwork(saved: { readonly layers: readonly SavedLayer[] }): Layer[] {
  return saved.layers.map(({ rows, columns, stride, padding, ...layer }) => {
    const numbers = new Float32Array(bytesOf(layer.scalesAndBiases));
    const bytes = new Int8Array(bytesOf(layer.weights));
    const channels = numbers.length / 2;
    const size = bytes.length / channels;
    const padded = Math.ceil(channels / 8) * 8;
    const weights = new Float32Array(size * padded);
    bytes.forEach((byte, at) => {
      const channel = Math.floor(at / size);
      weights[(at % size) * padded + channel] = byte * numbers[channel]!;
    });
    return { rows, columns, stride, padding, weights, biases: numbers.slice(channels) };
  });
}

/** Copies what the kernel covers, with its top left corner at this place, and zeros beyond the edges. */
function gather(
  input: Tensor,
  { rows, columns }: Shape,
  left: number,
  top: number,
  into: Float32Array,
): void {
  const { width, height, channels, data } = input;
  const length = columns * channels;
  const from = Math.max(0, -left) * channels;
  const to = Math.min(columns, width - left) * channels;
  if (top < 0 || top + rows > height || to - from < length) into.fill(0);
  for (let row = Math.max(0, -top); row < rows && top + row < height; row++) {
    const start = ((top + row) * width + left) * channels;
    for (let at = from; at < to; at++) into[row * length + at] = data[start + at]!;
  }
}

/**
 * Sums the first `count` values for each channel. `places` has where each value's weights begin. Most of the time is
 * spent here, so eight sums run at once: they share each load, and do not wait for one another.
 */
function weigh(
  values: Float32Array,
  places: Int32Array,
  count: number,
  weights: Float32Array,
  sums: Float64Array,
): void {
  for (let channel = 0; channel < sums.length; channel += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let at = 0; at < count; at++) {
      const value = values[at]!;
      const first = places[at]! + channel;
      a += value * weights[first]!;
      b += value * weights[first + 1]!;
      c += value * weights[first + 2]!;
      d += value * weights[first + 3]!;
      e += value * weights[first + 4]!;
      f += value * weights[first + 5]!;
      g += value * weights[first + 6]!;
      h += value * weights[first + 7]!;
    }
    sums[channel] = a;
    sums[channel + 1] = b;
    sums[channel + 2] = c;
    sums[channel + 3] = d;
    sums[channel + 4] = e;
    sums[channel + 5] = f;
    sums[channel + 6] = g;
    sums[channel + 7] = h;
  }
}

function convolve(input: Tensor, layer: Layer, floor: number): Tensor {
  const { rows, columns, stride, padding, weights, biases } = layer;
  const width = Math.floor((input.width + 2 * padding - columns) / stride) + 1;
  const height = Math.floor((input.height + 2 * padding - rows) / stride) + 1;
  const channels = biases.length;
  const data = new Float32Array(width * height * channels);
  const size = rows * columns * input.channels;
  const covered = new Float32Array(size);
  const places = new Int32Array(size);
  const padded = weights.length / size;
  const sums = new Float64Array(padded);
  for (let pixel = 0; pixel < width * height; pixel++) {
    gather(
      input,
      layer,
      (pixel % width) * stride - padding,
      Math.floor(pixel / width) * stride - padding,
      covered,
    );
    // More than half of the inputs are zero, so the others are moved to the front, with their places.
    let count = 0;
    for (let at = 0; at < size; at++) {
      const value = covered[at]!;
      covered[count] = value;
      places[count] = at * padded;
      count += Number(value !== 0);
    }
    weigh(covered, places, count, weights, sums);
    for (let channel = 0; channel < channels; channel++)
      data[pixel * channels + channel] = Math.max(floor, sums[channel]! + biases[channel]!);
  }
  return { width, height, channels, data };
}

export const runNetwork = (layers: readonly Layer[], input: Tensor): Tensor =>
  layers.reduce(
    (tensor, layer, at) => convolve(tensor, layer, at < layers.length - 1 ? 0 : -Infinity),
    input,
  );

/** Scores as probabilities that sum to 1. */
export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const shares = scores.map((score) => Math.exp(score - best));
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}
