"""Learns the picture reader's networks, in src/picture/weights, from cards that decks.py draws. It sees no screenshot.

    /usr/bin/python3 tests/bench/picture/train.py [candidates] [ranks] [suits]

docs/reading-pictures.md lists the Debian packages that it needs. The seed is fixed, and it runs on one thread.
"""
import base64
import json
import random
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.fusion import fuse_conv_bn_eval

from decks import draw_column
from samples import NO_RANK, candidate_samples, rank_samples, suit_samples

WEIGHTS = Path(__file__).parents[3] / 'src/picture/weights'
SEED = 1
BATCH = 64


def class_loss(output, labels):
    """The last layer gives a score for each class at each place, and the best place speaks for the picture."""
    return cross_entropy(output.amax((2, 3)), labels.long(), label_smoothing=0.004)


def rank_loss(output, labels):
    ranks, offsets = labels[:, 0].long(), labels[:, 1].float()
    is_rank = (ranks >= 0) & (ranks < NO_RANK)
    named = cross_entropy(output[:, :-1, :, 0], ranks, label_smoothing=0.002)
    return named + ((output[:, -1, :, 0] - offsets) ** 2 * is_rank).mean()


# Samples, loss, columns to draw, passes over them, and layers: channels, kernel, stride and padding.
NETWORKS = {
    'candidates': (candidate_samples, class_loss, 12_000, 6, [(8, 4, 2, 0), (16, 3, 2, 0), (32, 3, 1, 0), (2, 1, 1, 0)]),
    'ranks': (rank_samples, rank_loss, 40_000, 4,
              [(12, 4, 2, 0), (24, 3, 1, 0), (32, 3, 2, 0), (48, (5, 6), 1, 0), (NO_RANK + 2, 1, 1, 0)]),
    'suits': (suit_samples, class_loss, 40_000, 3,
              [(16, 4, 2, 1), (24, 3, 2, 1), (32, 3, 1, 1), (40, 3, 2, 1), (40, 3, 1, 1), (4, 1, 1, 0)]),
}


def build(channels, layers):
    parts = []
    for out, kernel, stride, padding in layers:
        parts += [nn.Conv2d(channels, out, kernel, stride, padding), nn.BatchNorm2d(out), nn.ReLU(True)]
        channels = out
    return nn.Sequential(*parts[:-2]).to(memory_format=torch.channels_last)


def export(network):
    """The form that src/picture/network.ts reads: a signed byte a weight, with a scale for each channel."""
    parts = list(network.eval())
    layers = [fuse_conv_bn_eval(*parts[at : at + 2]) for at in range(0, len(parts) - 1, 3)] + parts[-1:]
    for layer in layers:
        weights = layer.weight.detach().permute(0, 2, 3, 1).flatten(1)
        scales = weights.abs().amax(1) / 127
        numbers = torch.cat([scales, layer.bias.detach()]).numpy().astype('<f4')
        yield {
            'rows': layer.kernel_size[0],
            'columns': layer.kernel_size[1],
            'stride': layer.stride[0],
            'padding': layer.padding[0],
            'scalesAndBiases': base64.b64encode(numbers.tobytes()).decode(),
            'weights': base64.b64encode((weights / scales[:, None]).round().to(torch.int8).numpy().tobytes()).decode(),
        }


def train(name):
    cut_samples, loss_of, columns, passes, layers = NETWORKS[name]
    random.seed(SEED)
    torch.manual_seed(SEED)
    drawn = (sample for _ in range(columns) for sample in cut_samples(*draw_column()))
    inputs, labels = (torch.from_numpy(np.stack(part)) for part in zip(*drawn))
    network = build(inputs.shape[1], layers)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    steps = len(inputs) // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.008, total_steps=passes * steps, pct_start=0.15)
    for done in range(passes):
        total = 0
        for batch in torch.randperm(len(inputs))[: steps * BATCH].view(steps, BATCH):
            ink = (1 - inputs[batch] / 255).contiguous(memory_format=torch.channels_last)
            loss = loss_of(network(ink), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f'{name}: pass {done + 1} of {passes} over {len(inputs)} samples, loss {total / steps:.4f}', flush=True)
    (WEIGHTS / f'{name}.json').write_text(json.dumps({'layers': list(export(network))}, indent=2) + '\n')


torch.set_num_threads(1)
for chosen in sys.argv[1:] or NETWORKS:
    train(chosen)
