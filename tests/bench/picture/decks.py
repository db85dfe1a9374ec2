"""Invents a deck, and draws a column of its cards as a screenshot would show it. Lengths are in card widths."""
import io
import math
from random import choice, choices, randint, random, uniform

import cairo
from PIL import Image, ImageFilter

from shapes import RANKS, FontFace, StrokeFace, Suits

SUIT_WORDS = ['CLUB', 'DIAMOND', 'HEART', 'SPADE']
PAINTS = [(0, 0, 0), (0, 0, 0), (1, 1, 1), (0.85, 0.1, 0.1), (0.95, 0.8, 0.1), (0.15, 0.25, 0.7), (0.95, 0.8, 0.7)]


def any_colour(low=0.0, high=1.0):
    return tuple(uniform(low, high) for _ in range(3))


def suit_inks():
    dark = choice([0, 0.1, 0.3]) * random()
    black = any_colour(dark, dark + 0.07)
    red = (uniform(0.6, 1), uniform(0, 0.3) * random(), uniform(0, 0.35) * random())
    kind = random()
    if kind < 0.82:
        return [black, red, red, black]
    if kind < 0.87:
        grey = (uniform(0, 0.5),) * 3
        return [black, grey, grey, black]
    blue = (uniform(0, 0.15), uniform(0.1, 0.45), uniform(0.55, 1))
    green = (uniform(0, 0.2), uniform(0.4, 0.65), uniform(0, 0.3))
    orange = (uniform(0.75, 1), uniform(0.33, 0.6), uniform(0, 0.1))
    return [choice([green, blue]), choice([blue, orange, orange]), red, choice([black, black, black, green])]


class Deck:
    def __init__(self):
        self.face = StrokeFace() if random() < 0.25 else FontFace()
        self.suits, self.inks, self.word_face = Suits(), suit_inks(), FontFace()
        self.word_face.stretch = uniform(0.6, 0.9)
        light = choice([1, uniform(0.88, 1), uniform(0.68, 1)])
        self.paper = (light, light * uniform(0.96, 1), light * choice([1, 1, uniform(0.82, 1)]))
        # Where the index has its suit.
        self.index = choices(['under', 'beside', 'corner', 'word', 'none'], [54, 16, 22, 4, 4])[0]
        self.size = uniform(0.17, 0.42) if self.index in ('beside', 'corner') else uniform(0.12, 0.27)
        self.left, self.top = uniform(0.015, 0.11), uniform(0.025, 0.11)
        self.is_centred, self.ten = random() < 0.5, uniform(0.6, 1)
        self.suit_size, self.gap = self.size * uniform(0.6, 1.1), self.size * uniform(0.06, 0.3)
        self.corners = choices([(1,), (-1,), (1, -1)], [88, 5, 7])[0] if self.index != 'corner' else (choice([1] * 9 + [-1]),)
        self.has_pips = self.index == 'none' or random() < (0.9 if self.index == 'under' and self.size < 0.24 else 0.35)
        self.pip, self.pip_x = uniform(0.17, 0.33), uniform(0.27, 0.36)
        self.pip_y = uniform(0.07, 0.26) + (self.size * 0.8 if self.index in ('beside', 'corner', 'word') else 0)
        self.height, self.radius = uniform(1.3, 1.55), uniform(0.01, 0.12)
        self.edge, self.edge_width = choice([0, uniform(0.2, 0.85), uniform(0.5, 0.85)]), uniform(0.005, 0.02)
        self.is_hollow = self.index in ('beside', 'corner') and random() < 0.15
        self.has_frame, self.has_turned_index = random() < 0.1, random() < 0.7
        self.has_gloss, self.has_shadow = random() < 0.25, random() < 0.25

    def ink(self, pen, suit, top=0, height=0):
        colour = self.inks[suit]
        if not (height and self.has_gloss):
            return pen.set_source_rgb(*colour)
        gloss = cairo.LinearGradient(0, top, 0, top + height)
        gloss.add_color_stop_rgb(0, *[part + (1 - part) * 0.4 for part in colour])
        gloss.add_color_stop_rgb(0.7, *colour)
        pen.set_source(gloss)

    def draw_pip(self, pen, suit, centre, top, height, is_hollow=False):
        self.ink(pen, suit, top, height)
        self.suits.draw(pen, suit, centre, top, height, is_hollow)

    def draw_index(self, pen, rank, suit, side):
        """Returns the rank's left and width."""
        text, size = RANKS[rank], self.size
        usual = min(self.face.width('8', size), 0.36)
        width = min(self.face.width(text, size) * (self.ten if text == '10' else 1), 0.48)
        left = max(0.012, self.left + (usual - width) / 2) if self.is_centred else self.left
        place = (lambda x: x) if side > 0 else (lambda x: 1 - x)
        self.ink(pen, suit)
        start = left if side > 0 else 1 - left - width
        self.face.draw(pen, text, start, self.top, width, size)
        below = self.top + size + self.gap
        if self.index == 'under':
            self.draw_pip(pen, suit, place(max(self.left + usual / 2, self.suit_size / 2 + 0.01)), below, self.suit_size)
        elif self.index == 'word':
            word = SUIT_WORDS[suit]
            length = min(self.word_face.width(word, size), 0.125 * len(word))
            self.word_face.draw(pen, word, self.left if side > 0 else 1 - self.left - length, below + self.gap, length, size)
        elif self.index != 'none':
            beside = left + width + self.gap + self.suit_size / 2
            centre = beside if self.index == 'beside' else 1 - self.left - self.suit_size / 2
            top = self.top + (size - self.suit_size) / 2
            self.draw_pip(pen, suit, place(centre), top, self.suit_size, self.is_hollow and suit in (1, 2))
        return start, width

    def draw_court(self, pen, suit):
        left = min(0.3, self.left + self.face.width('K', self.size) + 0.02) if self.has_pips else 0.12
        top = self.pip_y * uniform(0.6, 1) if self.has_pips else self.top + self.size * uniform(0.6, 1.3)
        is_framed = random() < 0.65
        if is_framed:
            pen.rectangle(left, top, 1 - 2 * left, self.height - 2 * top)
            pen.set_source_rgb(*choice([self.paper, self.paper, any_colour(0.5)]))
            pen.fill_preserve()
            pen.set_source_rgb(*choice([(0, 0, 0), any_colour(0, 0.7)]))
            pen.set_line_width(uniform(0.005, 0.016))
            pen.stroke()
        paints = choice([PAINTS, PAINTS, [any_colour() for _ in range(4)], [self.inks[suit], self.paper]])
        for part in range(30):
            reach, y = (0.15, top + uniform(0.08, 0.3)) if part < 14 else (0.42 - left, uniform(top + 0.3, self.height - top - 0.1))
            x = 0.5 + uniform(-reach, reach)
            for _ in range(randint(3, 5)):
                pen.line_to(x + uniform(-0.1, 0.1), y + uniform(-0.09, 0.09))
            pen.set_source_rgb(*choice(paints))
            pen.fill_preserve()
            pen.set_source_rgb(*choice(paints[:2]))
            pen.set_line_width(0.01)
            pen.stroke()
        if self.has_pips and (random() < 0.8 or self.index == 'none'):
            size = self.pip * uniform(0.55, 1)
            x = left + 0.02 + size / 2
            self.draw_pip(pen, suit, choice([x, x, 1 - x]), top + uniform(0.01, 0.06), size)

    def draw_pips(self, pen, count, suit):
        if count == 1 or not self.has_pips:
            size = uniform(0.3, 0.7)
            return self.draw_pip(pen, suit, 0.5, max(self.top + self.size + 0.05, self.height * uniform(0.5, 0.68) - size / 2), size)
        side = max(self.pip_x, min(0.38, self.left + self.face.width('8', self.size) + self.pip * 0.42))
        size = min(self.pip, (1 - 2 * side) * (1.5 if count < 4 else 0.95))
        rows = [0, 1] if count in (2, 4, 5) else [0, 0.5, 1] if count < 9 else [0, 0.33, 0.67, 1]
        middle = {5: [0.5], 7: [0.25], 8: [0.25, 0.75], 9: [0.5], 10: [0.17, 0.83]}.get(count, [])
        for x, y in [(x, y) for y in rows for x in ([0.5] if count < 4 else [side, 1 - side])] + [(0.5, y) for y in middle]:
            pen.save()
            pen.translate(x, self.pip_y + size / 2 + y * (self.height - 2 * self.pip_y - size))
            pen.scale(1, -1 if y > 0.5 else 1)
            self.draw_pip(pen, suit, 0, -size / 2, size)
            pen.restore()

    def draw_card(self, pen, rank, suit):
        """Returns the left and width of each upright rank."""
        r = self.radius
        for turn, (x, y) in enumerate([(1 - r, self.height - r), (r, self.height - r), (r, r), (1 - r, r)]):
            pen.arc(x, y, r, turn * math.pi / 2, (turn + 1) * math.pi / 2)
        pen.close_path()
        if self.has_shadow:
            pen.set_source_rgba(0, 0, 0, 0.13)
            pen.set_line_width(0.06)
            pen.stroke_preserve()
        pen.set_source_rgb(*self.paper)
        pen.fill_preserve()
        pen.set_source_rgb(*[self.edge] * 3)
        pen.set_line_width(self.edge_width)
        if self.has_frame:
            inset = min(self.left, self.top) / 2
            pen.rectangle(inset, inset, 1 - 2 * inset, self.height - 2 * inset)
        pen.stroke()
        self.draw_court(pen, suit) if rank > 9 and random() < 0.9 else self.draw_pips(pen, min(rank + 1, 10) if rank < 10 else 1, suit)
        if self.has_turned_index:
            pen.save()
            pen.translate(1, self.height)
            pen.rotate(math.pi)
            for side in self.corners:
                self.draw_index(pen, rank, suit, side)
            pen.restore()
        return [self.draw_index(pen, rank, suit, side) for side in self.corners]


def worn(surface, is_pixelated):
    """The picture after what screenshots go through: blur, and JPEG."""
    picture = Image.frombuffer('RGB', (surface.get_width(), surface.get_height()), bytes(surface.get_data()), 'raw', 'BGRX')
    if random() < (0.4 if is_pixelated else 0.2):
        picture = picture.filter(ImageFilter.GaussianBlur(uniform(0.3, 0.7)))
    if random() < 0.3:
        file = io.BytesIO()
        picture.save(file, 'JPEG', quality=randint(45, 92))
        picture = Image.open(file)
    return picture


def draw_column():
    """Returns the picture, the card's left and width and the rank's height, and each card: all in pixels."""
    deck = Deck()
    scale = max(uniform(44, 125), uniform(7.5, 11) / deck.size)
    # From a rank that is itself cut short, through the mere tip of a suit under it, to a wide fan.
    shown = uniform(0.75, 1.15) if deck.index == 'corner' and random() < 0.3 else choice([uniform(1.1, 1.8), uniform(1.2, 2.6)])
    step = deck.top + deck.size * shown
    if deck.index in ('word', 'none') or (deck.index == 'under' and not deck.has_pips):
        step = max(step, deck.top + deck.size * uniform(1.6, 2.3))
    count, start, margin = randint(4, 6), 0.6, 0.35
    height = start + step * (count - 1) + deck.height + 0.4
    surface = cairo.ImageSurface(cairo.FORMAT_RGB24, int((1 + 2 * margin) * scale), int(height * scale))
    pen = cairo.Context(surface)
    is_pixelated = random() < 0.15 and scale * deck.size > 10
    pen.set_antialias(cairo.ANTIALIAS_NONE if is_pixelated else cairo.ANTIALIAS_GOOD)
    pen.set_line_join(cairo.LINE_JOIN_ROUND)
    pen.set_line_cap(choice([cairo.LINE_CAP_SQUARE, cairo.LINE_CAP_ROUND]))
    pen.set_source_rgb(*choice([(0, uniform(0.2, 0.6), uniform(0, 0.3)), any_colour(0, 0.4), any_colour(), (1, 1, 1)]))
    pen.paint()
    pen.scale(scale, scale)
    pen.translate(margin, 0)
    for y in (uniform(0, 0.25), height - 0.3):
        pen.set_source_rgb(*choice([(0, 0, 0), (1, 1, 1)]))
        pen.select_font_face(deck.word_face.font[0])
        pen.set_font_size(deck.size * uniform(0.7, 1.3))
        pen.move_to(uniform(-0.8, -0.3), y + 0.2)
        pen.show_text(''.join(choices('abcdeeefghilmnooprstuvwy  FCGMNSTUH#:012', k=16)))
        pen.new_path()
    # The edges of the neighbouring columns.
    spacing = uniform(0.02, 0.4)
    pen.set_source_rgb(*deck.paper)
    for x in (-1 - spacing, 1 + spacing):
        pen.rectangle(x, start, 1, uniform(0, height - 1))
    pen.fill()
    cards = []
    for row in range(count):
        rank, suit = randint(0, 12), randint(0, 3)
        pen.save()
        pen.translate(0, start + row * step)
        boxes = deck.draw_card(pen, rank, suit)
        pen.restore()
        top = (start + row * step + deck.top) * scale
        cards.append((rank, suit, top, [((margin + left) * scale, width * scale) for left, width in boxes]))
    if random() < 0.1:
        # A pointer, or an arrow that somebody drew.
        pen.set_source_rgb(*any_colour(0, 0.6))
        pen.set_line_width(uniform(0.01, 0.04))
        pen.move_to(-0.3, uniform(0, height))
        pen.line_to(1.3, uniform(0, height))
        pen.stroke()
    return worn(surface, is_pixelated), margin * scale, scale, deck.size * scale, cards
