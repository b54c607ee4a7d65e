//! A launcher that notes its slowest frame.

use std::path::Path;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Shape};
use parlour_tests::{Bare, PATIENCE};

/// What the window's thread leaves to the others between two frames.
const PAUSE: Duration = Duration::from_millis(5);

pub(crate) struct Window {
    launcher: Bare,
    slowest: Duration,
    /// The words of the latest frame, each with its middle.
    words: Vec<(String, Pos2)>,
}

impl Window {
    pub(crate) fn new(home: &Path) -> Self {
        Self { launcher: Bare::new(home, None), slowest: Duration::ZERO, words: Vec::new() }
    }

    /// The CPU time of the slowest frame that `feature` draws, in milliseconds.
    pub(crate) fn time(&mut self, feature: impl FnOnce(&mut Self)) -> f64 {
        self.slowest = Duration::ZERO;
        feature(self);
        self.idle(3);
        self.slowest.as_secs_f64() * 1000.0
    }

    pub(crate) fn frame(&mut self, events: Vec<Event>) {
        let start = ThreadTime::now();
        let output = self.launcher.frame(events);
        let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(it) => Some((it.galley.text().into(), it.visual_bounding_rect().center())),
            _ => None,
        });
        self.words = texts.collect();
        std::hint::black_box(self.launcher.ctx.tessellate(output.shapes, output.pixels_per_point));
        self.slowest = self.slowest.max(start.elapsed());
    }

    pub(crate) fn idle(&mut self, frames: usize) {
        for _ in 0..frames {
            std::thread::sleep(PAUSE);
            self.frame(Vec::new());
        }
    }

    /// Draws frames until a text begins with `words`, and says where it is.
    pub(crate) fn wait_for(&mut self, words: &str) -> Pos2 {
        let start = Instant::now();
        loop {
            self.idle(1);
            if let Some(&(_, at)) = self.words.iter().find(|(text, _)| text.starts_with(words)) {
                return at;
            }
            assert!(start.elapsed() < PATIENCE, "{words} never came among {:?}", self.words);
        }
    }

    pub(crate) fn wait_for_disk(&mut self) {
        while self.launcher.is_using_disk() {
            self.idle(1);
        }
    }

    pub(crate) fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(Bare::key(modifiers, key));
    }

    pub(crate) fn click(&mut self, words: &str) {
        // A new screen ignores clicks for a moment, and may still move.
        self.wait_for(words);
        self.idle(30);
        let pos = self.wait_for(words);
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
        }
    }
}
