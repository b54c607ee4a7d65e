//! Drives the real launcher as a player would: by pointer and key, reading what it shows.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Shape};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};
use parlour_game_core::saved::SavedGame;
use parlour_game_host::Registry;
use parlour_window::App;
use tempfile::TempDir;

/// Only a test that has failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// No pauses and no motion, so that a test waits for nothing but thinking.
const BRISK: &str = r#"{"pace": "instant", "reduced_motion": true, "coaching": "quick"}"#;

/// A launcher in a window of 1280 by 720, where each frame takes a twentieth of a second.
///
/// Things are found by their accessible names. A `*` in a pattern stands for any text.
pub struct Driver {
    /// The harness, for what the methods do not cover.
    pub harness: Harness<'static, App>,
    home: PathBuf,
    scratch: Option<TempDir>,
}

fn matches(pattern: &str, text: &str) -> bool {
    match pattern.split_once('*') {
        None => pattern == text,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            (0..=text.len()).filter_map(|skip| text.get(skip..)).any(|tail| matches(rest, tail))
        }),
    }
}

fn name(node: &Node<'_>) -> Option<String> {
    let node = node.accesskit_node();
    if node.role() == Role::Label { node.value() } else { node.label() }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn harness(app: App) -> Harness<'static, App> {
    let builder =
        Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.05).with_max_steps(1000);
    let frame = |ui: &mut egui::Ui, app: &mut App| {
        app.update(ui.ctx());
        app.show(ui);
    };
    builder.build_ui_state(frame, app)
}

impl Driver {
    /// A first launch with brisk settings.
    pub fn brisk() -> Self {
        Self::launch(crate::registry(), BRISK, None)
    }

    /// A brisk launch that opens a file with this text, as `parlour FILE` does.
    pub fn opening(file: &str) -> Self {
        Self::launch(crate::registry(), BRISK, Some(file))
    }

    /// A launch in a new folder with these settings, and perhaps a file to open.
    pub fn launch(registry: Registry, settings: &str, file: Option<&str>) -> Self {
        let scratch = TempDir::new().expect("there is a place for temporary files");
        let home = scratch.path().to_owned();
        let write = |name, text| {
            std::fs::write(home.join(name), text)
                .map(|()| home.join(name))
                .expect("it can be written")
        };
        write("settings.json", settings);
        let harness =
            harness(App::new(registry, home.clone(), file.map(|text| write("opened", text))));
        Self { harness, home, scratch: Some(scratch) }.settled()
    }

    /// A launch with the games and settings in `home`.
    pub fn in_folder(home: &Path) -> Self {
        Self::of(App::new(crate::registry(), home.into(), None), home)
    }

    /// Drives `app`, whose data folder is `home`.
    pub fn of(app: App, home: &Path) -> Self {
        Self { harness: harness(app), home: home.into(), scratch: None }.settled()
    }

    /// Quits without warning, and launches again in the same folder.
    pub fn relaunch(self) -> Self {
        let Self { harness, home, scratch } = self;
        drop(harness);
        Self { scratch, ..Self::in_folder(&home) }
    }

    fn settled(mut self) -> Self {
        self.settle();
        self
    }

    /// The launcher's data folder.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The games in the library, oldest first.
    pub fn library(&self) -> Vec<SavedGame> {
        let files = parlour_game_store::files::list(&self.home.join("games"), "json")
            .expect("it can be listed");
        let read =
            |path| SavedGame::from_json(&std::fs::read_to_string(path).expect("it can be read"));
        let mut games: Vec<_> =
            files.iter().map(|path| read(path).expect("it is a saved game")).collect();
        games.sort_by_key(|game| game.updated);
        games
    }

    /// The moves of the game that was saved last.
    pub fn saved_moves(&self) -> Vec<String> {
        self.library().pop().map(|game| game.moves).unwrap_or_default()
    }

    /// Draws one frame. By the launcher's clock, any work on the disk that it starts takes no time.
    pub fn step(&mut self) {
        self.harness.step();
        while self.harness.state().is_using_disk() {
            std::thread::sleep(Duration::from_micros(100));
        }
    }

    /// Draws the few frames that a change takes to show everywhere.
    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.step());
    }

    fn find<'a>(&'a self, pattern: &'a str) -> impl Iterator<Item = Node<'a>> {
        let nodes = self.harness.root().children_recursive();
        nodes.filter(|node| {
            node.accesskit_node().role() != Role::TextRun
                && name(node).is_some_and(|name| matches(pattern, &name))
        })
    }

    /// The last thing with such a name, which is the one on top.
    ///
    /// # Panics
    /// If there is none.
    #[track_caller]
    pub fn node<'a>(&'a self, pattern: &'a str) -> Node<'a> {
        let Some(node) = self.find(pattern).last() else {
            panic!("no {pattern:?} among {:#?}", self.names("*"))
        };
        node
    }

    /// The names that fit `pattern`.
    pub fn names(&self, pattern: &str) -> Vec<String> {
        self.find(pattern).filter_map(|node| name(&node)).collect()
    }

    /// Whether anything has such a name.
    pub fn has(&self, pattern: &str) -> bool {
        self.find(pattern).next().is_some()
    }

    /// Whether something with such a name can be pressed.
    pub fn can(&self, pattern: &str) -> bool {
        self.find(pattern).any(|node| !node.accesskit_node().is_disabled())
    }

    /// The names, sorted, of the highlighted things that fit `pattern`.
    pub fn lit(&self, pattern: &str) -> Vec<String> {
        let lit =
            self.find(pattern).filter(|node| node.accesskit_node().is_selected() == Some(true));
        let mut names: Vec<_> = lit.filter_map(|node| name(&node)).collect();
        names.sort();
        names
    }

    /// The highest number in the move list.
    pub fn moves_listed(&self) -> usize {
        self.names("*. *")
            .iter()
            .filter_map(|name| name.split('.').next()?.parse().ok())
            .max()
            .unwrap_or(0)
    }

    /// Draws frames until `is_done`.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "{what:?} never came; there is {:#?}",
                self.names("*")
            );
            std::thread::sleep(Duration::from_millis(1));
            self.step();
        }
    }

    /// Draws frames until something has such a name.
    #[track_caller]
    pub fn wait_for(&mut self, pattern: &str) {
        self.wait_until(pattern, |driver| driver.has(pattern));
    }

    /// Moves the pointer.
    pub fn hover_at(&mut self, at: Pos2) {
        self.harness.hover_at(at);
        self.settle();
    }

    /// Moves the pointer to the middle of something.
    #[track_caller]
    pub fn hover(&mut self, pattern: &str) {
        self.hover_at(self.node(pattern).rect().center());
    }

    /// Presses and releases the pointer, and lets the launcher settle.
    pub fn click_at(&mut self, pos: Pos2) {
        self.press_pointer(pos);
        self.settle();
    }

    /// Clicks twice in the middle of something, with `frames` between the clicks.
    #[track_caller]
    pub fn double_click(&mut self, pattern: &str, frames: usize) {
        self.wait_for(pattern);
        self.harness.run_steps(12);
        let pos = self.node(pattern).rect().center();
        self.press_pointer(pos);
        (0..=frames).for_each(|_| self.step());
        self.tap(pos);
    }

    /// Presses and releases the pointer within one frame, as a finger does.
    pub fn tap(&mut self, pos: Pos2) {
        self.harness.input_mut().events.extend([true, false].map(|pressed| button(pos, pressed)));
        self.settle();
    }

    /// Presses and releases the pointer in the frames to come.
    pub fn press_pointer(&mut self, pos: Pos2) {
        self.harness.hover_at(pos);
        self.set_button(pos, true);
        self.set_button(pos, false);
    }

    fn set_button(&mut self, pos: Pos2, pressed: bool) {
        self.harness.event(button(pos, pressed));
    }

    /// Presses the pointer at `from`, and moves it `to` another place without letting go.
    pub fn carry(&mut self, from: Pos2, to: Pos2) {
        self.hover_at(from);
        self.set_button(from, true);
        self.hover_at(from.lerp(to, 0.5));
        self.hover_at(to);
    }

    /// Lets go of the pointer.
    pub fn release(&mut self, at: Pos2) {
        self.set_button(at, false);
        self.settle();
    }

    /// Drags from one place to another.
    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.carry(from, to);
        self.release(to);
    }

    /// Waits for something, and clicks its middle.
    #[track_caller]
    pub fn click(&mut self, pattern: &str) {
        self.wait_for(pattern);
        self.settle();
        if self.node(pattern).rect().center().y > self.harness.ctx.content_rect().bottom() {
            self.node(pattern).scroll_to_me();
            self.harness.run_steps(12);
        }
        self.click_at(self.node(pattern).rect().center());
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    /// Presses a key with modifiers.
    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Sends any event.
    pub fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    /// Replaces the text of the field that has the focus.
    pub fn fill(&mut self, text: &str) {
        self.press_with(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.into()));
    }

    /// Presses Ctrl+C, and returns what was copied.
    pub fn copy(&mut self) -> String {
        self.harness.input_mut().events.push(Event::Copy);
        self.step();
        let text = |command: &_| {
            if let egui::OutputCommand::CopyText(text) = command {
                Some(text.clone())
            } else {
                None
            }
        };
        self.harness.output().platform_output.commands.iter().find_map(text).unwrap_or_default()
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.harness.output().shapes.iter().map(|clipped| &clipped.shape)
    }

    /// The text that is painted with its middle in `area`.
    pub fn text_in(&self, area: Rect) -> Vec<String> {
        let inside = |shape: &Shape| match shape {
            Shape::Text(text) if area.contains(text.pos + text.galley.rect.center().to_vec2()) => {
                Some(text.galley.text().to_owned())
            }
            _ => None,
        };
        let mut texts: Vec<_> = self.shapes().filter_map(inside).collect();
        texts.dedup();
        texts
    }

    /// The red, green and blue of the board at `at`, blended from the triangles painted there.
    pub fn colour_at(&self, at: Pos2) -> [u8; 3] {
        let meshes = self
            .shapes()
            .filter_map(|shape| if let Shape::Mesh(mesh) = shape { Some(mesh) } else { None });
        let triangles = meshes.flat_map(|mesh| {
            mesh.triangles().map(|corners| corners.map(|index| mesh.vertices[index as usize]))
        });
        let covering = triangles.filter(|corners| {
            let side = |i: usize| (corners[i].pos - at).rot90().dot(corners[(i + 1) % 3].pos - at);
            (0..3).all(|i| side(i) > 0.0) || (0..3).all(|i| side(i) < 0.0)
        });
        let blended =
            covering.fold(egui::Color32::BLACK, |under, corners| under.blend(corners[0].color));
        [blended.r(), blended.g(), blended.b()]
    }
}
