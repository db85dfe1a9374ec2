"""Cuts each network's samples out of drawn columns, as src/picture cuts its inputs out of a screenshot."""
from random import choice, random, sample, uniform

import numpy as np
from PIL import Image
from scipy import ndimage

IGNORED = -100
NO_RANK = 13
BAND_ROWS = 92


def cut(picture, left, top, width, height, size):
    """Beyond the picture's edge it is black."""
    x, y = int(left) - 3, int(top) - 3
    around = picture.crop((x, y, int(left + width) + 4, int(top + height) + 4))
    return np.array(around.resize(size, Image.BILINEAR, (left - x, top - y, left - x + width, top - y + height)))


def darkest(picture):
    pixels = np.asarray(picture)
    return Image.fromarray(np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2]))


def candidate_samples(picture, card_left, card_width, size, cards):
    """For candidates.ts: a square around each patch of ink, and whether the patch is a rank."""
    grey = darkest(picture)
    ranks = [(left, top, width) for _, _, top, boxes in cards for left, width in boxes]
    found = {0: [], 1: []}
    for rows, columns in ndimage.find_objects(ndimage.label(np.asarray(grey) < choice([90, 130, 170]), np.ones((3, 3)))[0]):
        width, height = columns.stop - columns.start, rows.stop - rows.start
        if height < 6 or not 0.2 < width / height < 1.8:
            continue
        x = (columns.start + columns.stop) / 2
        is_rank = any(left < x < left + wide and abs(rows.start - top) < size * 0.2 for left, top, wide in ranks)
        if is_rank and not 0.8 < height / size < 1.35:
            continue
        side = 1.4 * max(width, height)
        found[int(is_rank)].append((x - side / 2, (rows.start + rows.stop - side) / 2, side, side))
    for label, boxes in found.items():
        for box in sample(boxes, min(len(boxes), 3 if label else 6)):
            yield cut(grey, *box, (16, 16))[None], label


def rank_samples(picture, card_left, card_width, size, cards):
    """For ranks.ts: a band down the column, with the rank and its offset at every fourth row."""
    grey = darkest(picture)
    left, width = choice(cards)[3][0]
    centre = left + min(width, size * 0.8) / 2
    indices = [box[0] + box[1] / 2 for box in cards[0][3]]
    for is_on_ranks in (True, True, random() < 0.4):
        unit = size * uniform(0.84, 1.18) / 14
        x = centre + size * uniform(-0.2, 0.2) if is_on_ranks else card_left + card_width * uniform(-0.1, 1.1)
        if not is_on_ranks and any(abs(x - index) < size * 0.9 for index in indices):
            continue
        top = choice([cards[0][2] - size * uniform(0.5, 2.5), uniform(0, max(0, picture.height - BAND_ROWS * unit))])
        rows = top + (np.arange((BAND_ROWS - 24) // 4) * 4 + 6) * unit
        labels, offsets = np.full(len(rows), NO_RANK), np.zeros(len(rows))
        for rank, _, rank_top, _ in cards if is_on_ranks else []:
            away = (rank_top - rows) / (4 * unit)
            labels[abs(away) < 1.1] = IGNORED
            labels[abs(away) < 0.65] = rank
            offsets[abs(away) < 0.65] = away[abs(away) < 0.65]
        yield cut(grey, x - 16 * unit, top, 32 * unit, BAND_ROWS * unit, (32, BAND_ROWS))[None], np.stack([labels, offsets])


def suit_samples(picture, card_left, card_width, size, cards):
    """For suits.ts: the top of each card, blank from the next card's rank down."""
    for (_, suit, top, _), following in zip(cards, cards[1:] + [None]):
        left, width = card_left + card_width * uniform(-0.04, 0.04), card_width * uniform(0.94, 1.06)
        unit = width / 80
        start = top - 4 * unit + size * uniform(-0.12, 0.12)
        strip = cut(picture, left, start, width, 44 * unit, (80, 44))
        if following:
            strip[max(0, round((following[2] + size * uniform(-0.1, 0.1) - start) / unit)) :] = 255
        yield strip.transpose(2, 0, 1), suit
