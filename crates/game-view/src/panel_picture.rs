//! A panel drawn as a scene, for a picture that no window makes.

use crate::render::{Block, Emphasis, Span};
use crate::{
    Anchor, Bounds, Button, Colour, Control, Label, Outline, Panel, Placement, Point, Row, Scene,
    Text, Tone, point,
};

/// The unit is the size of the letters.
const WIDTH: f32 = 26.0;
const LINE: f32 = 1.8;
const GAP: f32 = 0.6;

/// Beside a board, the panel is at least this high.
const LEAST_HEIGHT: f32 = 44.0;

/// No font is at hand to measure, so every letter is taken to be this wide.
const LETTER: f32 = 0.58;

const PAGE: Colour = Colour::themed(0xfaf7f1, 0x23211f);
const TINT: Colour = Colour::WEAK_TEXT.opacity(0.15);

/// `board` with `panel` at its right.
pub fn beside_panel<E>(board: Scene<()>, panel: &Panel<E>) -> Scene<()> {
    let mut pen = Typesetter { scene: Scene::new(), at: point(0.0, 0.0), line_start: 0.0 };
    panel.all_blocks().into_iter().for_each(|block| pen.block(block));
    let frame = board.frame();
    let page =
        Bounds::around([point(0.0, 0.0), point(WIDTH, pen.at.y.max(LEAST_HEIGHT))]).grown(LINE);
    let scale = frame.size().y / page.size().y;
    let placement = Placement::at(point(frame.max.x, frame.min.y) - page.min * scale).scaled(scale);
    let page =
        Scene::new().with(Outline::rectangle(page).fill(PAGE)).with(pen.scene).placed(placement);
    let whole = frame.union(Bounds::around([point(page.bounds().max.x, frame.max.y)]));
    Scene::new().with(board).with(page).framed(whole)
}

fn width_of(words: &str) -> f32 {
    words.chars().count() as f32 * LETTER
}

struct Typesetter {
    scene: Scene<()>,
    /// The left end of the middle of the next words.
    at: Point,
    line_start: f32,
}

impl Typesetter {
    fn block<E>(&mut self, block: &Block<E>) {
        match block {
            Block::Line(text) => self.text(text),
            Block::Table(titles, rows) => self.table(titles, rows),
            Block::Controls(controls) => controls.iter().for_each(|control| self.control(control)),
            Block::Card(..) => {}
        }
        self.line_start = 0.0;
        self.at = point(0.0, self.at.y + LINE + GAP);
    }

    /// Makes room for `width`, on a new line if need be, and returns its left end.
    fn reserve(&mut self, width: f32) -> Point {
        if self.at.x + width > WIDTH && self.at.x > self.line_start {
            self.at = point(self.line_start, self.at.y + LINE);
        }
        self.at.x += width;
        self.at - point(width, 0.0)
    }

    fn words(&mut self, words: &str, tone: Tone) {
        let colour = match tone {
            Tone::Plain | Tone::Strong => Colour::TEXT,
            Tone::Weak => Colour::WEAK_TEXT,
            Tone::Good => Colour::GOOD,
            Tone::Bad => Colour::BAD,
        };
        let mut lines: Vec<Label> = Vec::new();
        for word in words.split_inclusive(' ') {
            let at = self.reserve(width_of(word));
            match lines.last_mut().filter(|line| line.at.y == at.y) {
                Some(line) => line.text += word,
                None => lines.push(Label::new(word, at, 1.0).anchor(Anchor::Left).colour(colour)),
            }
        }
        self.scene
            .extend(lines.into_iter().map(|line| Label { is_bold: tone == Tone::Strong, ..line }));
    }

    fn tag(&mut self, words: &str, fill: Colour, ink: Colour) {
        let width = width_of(words) + GAP;
        let centre = self.reserve(width + GAP / 2.0) + point(width / 2.0, 0.0);
        let edge = Outline::rectangle(Bounds::centred(centre, point(width, 1.5))).rounded(0.3);
        self.scene.add(edge.fill(fill));
        self.scene.add(Label::new(words, centre, 1.0).colour(ink));
    }

    fn text<E>(&mut self, text: &Text<E>) {
        for span in text.spans() {
            match span {
                Span::Words(words, tone) => self.words(words, *tone),
                Span::Chip(letters, colour, _) | Span::Certificate(letters, colour, _) => {
                    self.tag(letters, *colour, colour.ink())
                }
                Span::Amount(unit, number) => self.words(&format!("{unit}{number}"), Tone::Plain),
            }
        }
    }

    fn control<E>(&mut self, control: &Control<E>) {
        match control {
            Control::Button(Button { label, detail, colour, is_primary, unavailable, .. }) => {
                let words =
                    detail.iter().fold(label.clone(), |label, detail| format!("{label}: {detail}"));
                match colour.or(is_primary.then_some(Colour::GOOD)) {
                    _ if unavailable.is_some() => {
                        self.tag(&words, TINT.opacity(0.5), Colour::WEAK_TEXT.opacity(0.6))
                    }
                    Some(colour) => self.tag(&words, colour, colour.ink()),
                    None => self.tag(&words, TINT, Colour::TEXT),
                }
            }
            Control::Number { unit, value, .. } => {
                self.tag(&format!("- {unit}{value} +"), TINT, Colour::TEXT)
            }
            Control::Caption(text) => self.text(text),
        }
    }

    fn table<E>(&mut self, titles: &[String], rows: &[Row<E>]) {
        let cell_width =
            |cell: &Text<E>| width_of(&cell.to_string()) + cell.spans().len() as f32 * GAP;
        let column_width = |(column, title): (usize, &String)| {
            let cells = rows.iter().filter_map(|row| row.cells.get(column));
            cells.map(cell_width).fold(width_of(title), f32::max) + GAP
        };
        let widths: Vec<f32> = titles.iter().enumerate().map(column_width).collect();
        let stretch = WIDTH / widths.iter().sum::<f32>();
        let titles: Vec<_> = titles.iter().map(|title| Text::new().weak(title)).collect();
        let lines = rows.iter().map(|row| (&row.cells, row.emphasis));
        for (cells, emphasis) in [(&titles, Emphasis::Normal)].into_iter().chain(lines) {
            let (top, mut left) = (self.at.y, 0.0);
            if emphasis == Emphasis::Active {
                let row = Bounds::centred(point(WIDTH / 2.0, top), point(WIDTH + GAP, LINE));
                self.scene.add(Outline::rectangle(row).fill(TINT));
            }
            let mut bottom = top;
            for (cell, width) in cells.iter().zip(&widths) {
                (self.at, self.line_start) = (point(left, top), left);
                self.text(cell);
                bottom = bottom.max(self.at.y);
                left += width * stretch;
            }
            self.at.y = bottom + LINE;
        }
        self.at.y -= LINE;
    }
}
