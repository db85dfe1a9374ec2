/** Bytes from 0 for black to 255, row by row, with each pixel's channels together: red, green and blue, or one grey. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly data: Uint8Array;
}

/** The same order, in real numbers. As a network's input it is ink: 0 for white, and 1 for black. */
export interface Tensor extends Omit<Pixels, 'data'> {
  readonly data: Float32Array;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Each pixel's darkest channel, in which ink of any strong colour is dark. */
export function darkestChannel({ width, height, data }: Pixels): Pixels {
  const grey = new Uint8Array(width * height);
  for (let at = 0; at < grey.length; at++)
    grey[at] = Math.min(data[3 * at]!, data[3 * at + 1]!, data[3 * at + 2]!);
  return { width, height, channels: 1, data: grey };
}

/** Swaps light and dark and keeps every hue, so that a dark deck looks like a light one. */
export function invertLightness(picture: Pixels): Pixels {
  const data = new Uint8Array(picture.data);
  for (let at = 0; at < data.length; at += 3) {
    const red = data[at]!;
    const green = data[at + 1]!;
    const blue = data[at + 2]!;
    const shift = 255 - Math.max(red, green, blue) - Math.min(red, green, blue);
    data[at] = red + shift;
    data[at + 1] = green + shift;
    data[at + 2] = blue + shift;
  }
  return { ...picture, data };
}

/** A grey picture's pixel. Beyond the edge it is black. */
export function greyAt({ width, height, data }: Pixels, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : data[Math.floor(y) * width + Math.floor(x)]!;
}

/** For each of `count` pixels along one side, the first source pixel that it takes from, and `taps` weights. */
function triangleFilter(start: number, length: number, count: number) {
  const step = length / count;
  const reach = Math.max(step, 1);
  const taps = Math.ceil(2 * reach);
  const firsts = new Int32Array(count);
  const weights = new Float32Array(count * taps);
  for (let at = 0; at < count; at++) {
    const centre = start + (at + 0.5) * step - 0.5;
    const first = (firsts[at] = Math.floor(centre - reach) + 1);
    let sum = 0;
    for (let tap = 0; tap < taps; tap++)
      sum += weights[at * taps + tap] = Math.max(0, reach - Math.abs(first + tap - centre));
    for (let tap = 0; tap < taps; tap++) weights[at * taps + tap]! /= sum;
  }
  return { taps, firsts, weights };
}

/** The ink in a box, scaled to this width and height. The box need not be of whole pixels, nor within the picture. */
export function cutOut(picture: Pixels, box: Box, width: number, height: number): Tensor {
  const { channels, data: source } = picture;
  const across = triangleFilter(box.left, box.width, width);
  const down = triangleFilter(box.top, box.height, height);
  const left = across.firsts[0]!;
  const line = new Float32Array((across.firsts[width - 1]! + across.taps - left) * channels);
  const from = Math.max(0, -left * channels);
  const to = Math.min(line.length, (picture.width - left) * channels);
  const data = new Float32Array(width * height * channels);
  for (let y = 0, out = 0; y < height; y++) {
    line.fill(0);
    for (let tap = 0; tap < down.taps; tap++) {
      const row = down.firsts[y]! + tap;
      if (row < 0 || row >= picture.height) continue;
      const weight = down.weights[y * down.taps + tap]!;
      const start = (row * picture.width + left) * channels;
      for (let at = from; at < to; at++) line[at]! += weight * source[start + at]!;
    }
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < channels; channel++) {
        const start = (across.firsts[x]! - left) * channels + channel;
        let sum = 0;
        for (let tap = 0; tap < across.taps; tap++)
          sum += across.weights[x * across.taps + tap]! * line[start + tap * channels]!;
        data[out++] = 1 - sum / 255;
      }
    }
  }
  return { width, height, channels, data };
}
