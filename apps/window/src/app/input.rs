//! The input that means the same on every screen: dropped files, pastes and a few keys.

use egui::{Context, Event, Key, Modifiers};

use super::{App, Screen};
use crate::app::intent::Intent;
use crate::widgets;

impl App {
    /// Lists what other windows or tabs may have saved.
    pub fn follow_other_windows(&mut self, ctx: &Context) {
        if matches!(self.screen, Screen::Home) {
            self.disk.refresh_listing(ctx);
        }
    }

    pub(super) fn take_global_input(&mut self, ctx: &Context) {
        // A browser has these keys for its own zoom.
        if self.browser.is_none() {
            self.settings.take_scale_keys(ctx);
        }
        let dropped =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        self.intents.extend(dropped.map(Intent::open_file));
        if widgets::takes_shortcuts(ctx) {
            let pasted = |event: &Event| {
                if let Event::Paste(text) = event { Some(text.clone()) } else { None }
            };
            let text = ctx.input(|input| input.events.iter().find_map(pasted));
            self.intents.extend(text.map(Intent::open_text));
        }
        if widgets::shortcut(ctx, Modifiers::COMMAND, Key::O) {
            self.intents.push(Intent::AskForFile);
        }
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.follow_other_windows(ctx);
        }
        let entry = match &self.screen {
            Screen::Home => return,
            Screen::Setup(setup) => setup.entry(),
            Screen::Table(table) => table.runner().game().entry(),
        };
        if ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F1))
            || widgets::shortcut(ctx, Modifiers::NONE, Key::R)
        {
            self.intents.push(Intent::Rules(entry.clone()));
        }
    }
}
