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
  /** Padded with zeros to a multiple of four output channels. */
  readonly weights: Float32Array;
}

const bytesOf = (base64: string): ArrayBuffer => new Uint8Array(Buffer.from(base64, 'base64')).buffer;

export function loadNetwork(saved: { readonly layers: readonly SavedLayer[] }): Layer[] {
  return saved.layers.map(({ rows, columns, stride, padding, ...layer }) => {
    const numbers = new Float32Array(bytesOf(layer.scalesAndBiases));
    const bytes = new Int8Array(bytesOf(layer.weights));
    const channels = numbers.length / 2;
    const size = bytes.length / channels;
    const weights = new Float32Array(Math.ceil(channels / 4) * 4 * size);
    bytes.forEach((byte, at) => (weights[at] = byte * numbers[Math.floor(at / size)]!));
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

function convolve(input: Tensor, layer: Layer, floor: number): Tensor {
  const { rows, columns, stride, padding, weights, biases } = layer;
  const width = Math.floor((input.width + 2 * padding - columns) / stride) + 1;
  const height = Math.floor((input.height + 2 * padding - rows) / stride) + 1;
  const channels = biases.length;
  const data = new Float32Array(width * height * channels);
  const size = rows * columns * input.channels;
  const covered = new Float32Array(size);
  const places = new Int32Array(size);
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
      places[count] = at;
      count += Number(value !== 0);
    }
    // Four sums at once share each load, and do not wait for one another.
    for (let channel = 0; channel < channels; channel += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let at = 0; at < count; at++) {
        const value = covered[at]!;
        const weight = channel * size + places[at]!;
        a += value * weights[weight]!;
        b += value * weights[weight + size]!;
        c += value * weights[weight + 2 * size]!;
        d += value * weights[weight + 3 * size]!;
      }
      const out = pixel * channels + channel;
      data[out] = Math.max(floor, a + biases[channel]!);
      if (channel + 1 < channels) data[out + 1] = Math.max(floor, b + biases[channel + 1]!);
      if (channel + 2 < channels) data[out + 2] = Math.max(floor, c + biases[channel + 2]!);
      if (channel + 3 < channels) data[out + 3] = Math.max(floor, d + biases[channel + 3]!);
    }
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
