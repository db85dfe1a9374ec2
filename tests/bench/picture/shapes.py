"""Ranks and suits as cairo paths: from Debian's fonts, and from strokes and curves with random proportions."""
import math
from functools import cache
from random import choice, random, uniform

import cairo

RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K']
SUIT_FONTS = ['DejaVu Sans', 'FreeSerif', 'FreeSans', 'Liberation Sans', 'Linux Libertine O', 'Symbola', 'Go']
FONTS = [
    'Averia Serif GWF', 'Bebas Neue', 'C059', 'C059', 'Charis SIL', 'Comic Neue', 'DejaVu Sans', 'DejaVu Sans Mono',
    'DejaVu Serif', 'FreeMono', 'Go', 'Go Mono', 'League Spartan', 'Liberation Mono', 'Liberation Sans',
    'Liberation Serif', 'Linux Biolinum O', 'Linux Libertine O', 'Nimbus Roman', 'Nimbus Sans', 'Open Sans', 'P052',
    'Play', 'Quicksand', 'Roboto', 'Roboto Slab', 'Roboto Slab', 'Tomson Talks', 'URW Bookman', 'URW Gothic',
]

# The squarish face of printed cards, which no font has. A stroke is a run of points, each two digits: x of 6, y of 8.
RING = '040060680804'
STROKES = {
    'A': ['083068 1555', '083068 1555 0818 5868', '0802306268 0565'],
    '2': ['02006063050868', '0200606306086866', '020060620868'],
    '3': ['006033 3363680806', '02006023 2363680806', '0200606424 2464680806'],
    '4': ['58500565', '58500666 4868', '100565 5058'],
    '5': ['600003 0363680806', '600004 0464680807'],
    '6': ['61600008686303', '50200308686404', '62600008686404'],
    '7': ['006028', '02006028', '0100603538'],
    '8': ['340400606434 340408686434', '341410505434 340408686434'],
    '9': ['07086860000565', '18486560000464', '06086860000464'],
    '0': [RING],
    '1': ['0008'],
    'J': ['50580805', '50580805 3070', '40480806 2060'],
    'Q': [RING + ' 3579', RING + ' 4679', RING + ' 053579'],
    'K': ['0008 6005 2368', '1018 5015 3358 0020 0828 4060 4868', '0008 600468'],
}

scratch = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))


@cache
def outline(text, family, bold):
    """The text's path at a size of 100, and its left, top, right and bottom."""
    scratch.select_font_face(family, cairo.FONT_SLANT_NORMAL, cairo.FontWeight(int(bold)))
    scratch.set_font_size(100)
    scratch.new_path()
    scratch.text_path(text)
    return scratch.copy_path(), scratch.path_extents()


def add_outline(pen, path, extents, x, y, width, height):
    left, top, right, bottom = extents
    pen.save()
    pen.translate(x, y)
    pen.scale(width / (right - left), height / (bottom - top))
    pen.translate(-left, -top)
    pen.append_path(path)
    pen.restore()


def add_mirrored(pen, start, curves):
    """A shape whose right half is these curves, from the point (0, start)."""
    pen.move_to(0, start)
    points = [(0, start)]
    for curve in curves:
        pen.curve_to(*curve)
        points += zip(curve[::2], curve[1::2])
    back = [part for x, y in points[-2::-1] for part in (-x, y)]
    for at in range(0, len(back), 6):
        pen.curve_to(*back[at : at + 6])
    pen.close_path()


class FontFace:
    def __init__(self):
        self.font = choice(FONTS), random() < 0.6
        self.stretch = choice([uniform(0.5, 1), uniform(0.8, 1.1), uniform(0.9, 1.45)])
        self.swell = choice([0, 0, uniform(0, 0.08)])

    def width(self, text, height):
        left, _, right, _ = outline(text, *self.font)[1]
        return (right - left) * height * self.stretch / -outline('K', *self.font)[1][1]

    def draw(self, pen, text, x, y, width, height):
        path, (left, top, right, bottom) = outline(text, *self.font)
        tail = bottom / -top * height if text in ('J', 'Q') else 0
        add_outline(pen, path, (left, top, right, bottom), x, y, width, height + tail * uniform(0.3, 1))
        if self.swell:
            pen.set_line_width(self.swell * height)
            pen.stroke_preserve()
        pen.fill()


class StrokeFace:
    def __init__(self):
        self.aspect, self.weight = uniform(0.45, 0.95), uniform(0.1, 0.21)
        self.corner, self.shake = choice([uniform(0.5, 1.5), uniform(1, 3.5)]), choice([0, 0.1, 0.35])
        self.is_round = random() < 0.7

    def width(self, text, height):
        return self.aspect * height * (1.5 if text == '10' else 1)

    def draw(self, pen, text, x, y, width, height):
        if text == '10':
            self.draw(pen, '1', x, y, width * 0.3, height)
            return self.draw(pen, '0', x + width * 0.38, y, width * 0.62, height)
        line = min(self.weight * height, width * (0.9 if text == '1' else 0.36))
        pen.save()
        pen.translate(x + line / 2, y + line / 2)
        pen.scale((width - line) / 6, (height - line) / 8)
        for stroke in choice(STROKES[text]).split():
            shaken = [int(digit) + uniform(-self.shake, self.shake) for digit in stroke]
            self.trace(pen, [complex(*point) for point in zip(shaken[::2], shaken[1::2])], text not in 'A47K')
        pen.restore()
        pen.set_line_width(line)
        pen.stroke()

    def trace(self, pen, points, is_curved):
        pen.move_to(points[0].real, points[0].imag)
        for before, point, after in zip(points, points[1:], points[2:]):
            cut = self.corner if is_curved else 0
            start, end = (point + (to - point) * min(0.5, cut / abs(to - point)) for to in (before, after))
            middle = point if self.is_round else (start + end) / 2
            pen.line_to(start.real, start.imag)
            pen.curve_to(*[part for at in ((start + 2 * middle) / 3, (end + 2 * middle) / 3, end) for part in (at.real, at.imag)])
        pen.line_to(points[-1].real, points[-1].imag)


class Suits:
    """One deck's clubs, diamonds, hearts and spades."""

    def __init__(self):
        font = choice(SUIT_FONTS) if random() < 0.35 else None
        self.shapes = [outline(sign, font, False) for sign in '♣♦♥♠'] if font else [self.curves(suit) for suit in range(4)]
        aspect = uniform(0.75, 1.08)
        self.aspects = [aspect * 1.05, aspect * uniform(0.75, 1), aspect, aspect * uniform(0.88, 1)]

    def curves(self, suit):
        pen = scratch
        pen.new_path()
        pen.save()
        pen.scale(100, 100)
        a, b, c = random(), random(), random()
        if suit == 0:
            lobe, arms = 0.39 + 0.11 * a, 0.1 + 0.15 * b
            for x, y, radius in ((0, lobe - 1, lobe), (1 - lobe, arms, lobe), (lobe - 1, arms, lobe), (0, 0, 0.2 + 0.15 * c)):
                pen.new_sub_path()
                pen.arc(x, y, radius, 0, 2 * math.pi)
        elif suit == 1:
            bow = max(0, 0.16 * a - 0.04)
            far, near = 0.67 - bow, 0.33 - bow
            add_mirrored(pen, -1, [(near, -far, far, -near, 1, 0), (far, near, near, far, 0, 1)])
        else:
            notch = -0.4 - 0.3 * c
            heart = [(0.2 + 0.25 * a, 0.5 + 0.1 * a, 1, 0.15 + 0.2 * b, 1, -0.4), (1, -1.15, 0.1 + 0.15 * b, -1.2, 0, notch)]
            # A spade's blade is a heart upside down.
            turn = (lambda y: y) if suit == 2 else (lambda y: -0.16 - 0.84 * y)
            add_mirrored(pen, turn(1), [[turn(n) if at % 2 else n for at, n in enumerate(curve)] for curve in heart])
        if suit in (0, 3):
            add_mirrored(pen, 0, [(0.04, 0.5, 0.1, 0.85, uniform(0.2, 0.45), 1), (0, 1, 0, 1, 0, 1)])
        pen.restore()
        return pen.copy_path(), pen.path_extents()

    def draw(self, pen, suit, centre, top, height, is_hollow=False):
        width = height * self.aspects[suit]
        add_outline(pen, *self.shapes[suit], centre - width / 2, top, width, height)
        pen.set_line_width(height * 0.12)
        pen.stroke() if is_hollow else pen.fill()
