//! The launcher with no harness around it, where frames are many or timed.

use std::path::{Path, PathBuf};

use egui::{Context, Event, FullOutput, Key, Modifiers, Pos2, RawInput, Rect, Vec2, vec2};
use parlour_window::App;

/// Each frame takes this long by the launcher's clock.
const FRAME_SECONDS: f64 = 1.0 / 60.0;

/// A launcher that draws one frame at a time.
pub struct Bare {
    app: App,
    time: f64,
    /// The context that it draws in.
    pub ctx: Context,
    /// The size of its window.
    pub size: Vec2,
}

impl Bare {
    /// A launcher of 1920 by 1080 that keeps its games in `home`, and starts by opening `file`.
    pub fn new(home: &Path, file: Option<PathBuf>) -> Self {
        let app = App::new(crate::registry(), home.into(), file);
        Self { app, time: 0.0, ctx: Context::default(), size: vec2(1920.0, 1080.0) }
    }

    /// Draws a frame in which all of `events` happen.
    pub fn frame(&mut self, events: Vec<Event>) -> FullOutput {
        self.time += FRAME_SECONDS;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor())),
            time: Some(self.time),
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.update(ui.ctx());
            self.app.show(ui);
        });
        output.textures_delta.clear();
        output
    }

    /// Draws a frame, and turns it into triangles as a real window would.
    pub fn paint(&mut self, events: Vec<Event>) {
        let output = self.frame(events);
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    /// Whether it is reading or writing a file.
    pub fn is_using_disk(&self) -> bool {
        self.app.is_using_disk()
    }

    /// The events of pressing and releasing a key.
    pub fn key(modifiers: Modifiers, key: Key) -> Vec<Event> {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        vec![event(true), event(false)]
    }
}
