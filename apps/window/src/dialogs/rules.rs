//! A game's rules with their diagrams, and the keys.

use egui::{Grid, Role, Sense, Ui, Vec2, WidgetInfo};
use parlour_game_erased::{Crash, Entry};

use crate::board::Illustration;
use crate::widgets::{self, Device, theme};

const DIAGRAM_SIDE: f32 = 270.0;

const KEYS: [(&str, &str); 13] = [
    ("F1 or R", "These rules"),
    ("M", "Type a move; Enter plays it"),
    ("B", "Point at the board with the arrow keys; Enter clicks, Esc leaves"),
    ("Tab, Enter", "Go from control to control, and press one"),
    ("Left, Right, Home, End", "Step through the game"),
    ("H", "Hint"),
    ("F", "The computer's figures, in a game that has them"),
    ("Space", "Skip ahead to your turn"),
    ("Esc", "Drop the turn that you are putting together, or close the result or the review"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Ctrl+C, Ctrl+V", "Copy the moves, or open pasted ones"),
    ("Ctrl+S, Ctrl+O", "Save a copy, open"),
    ("I", "The inspector, for a game's author"),
];

/// A browser keeps these for itself.
const DESKTOP_KEYS: [(&str, &str); 2] =
    [("Ctrl+W", "Leave the table"), ("Ctrl+plus, Ctrl+minus", "Larger or smaller text")];

struct Section {
    title: &'static str,
    text: &'static str,
    diagram: Option<Illustration>,
}

pub(crate) struct Rulebook {
    pub(crate) title: String,
    credit: &'static str,
    sections: Vec<Section>,
}

impl Rulebook {
    pub(crate) fn of(entry: &Entry) -> Result<Self, Crash> {
        let sections = entry.rules()?.into_iter().map(|section| Section {
            title: section.title,
            text: section.text,
            diagram: section.picture.map(Illustration::new),
        });
        Ok(Self {
            title: format!("How to play {}", entry.about().name),
            credit: entry.about().credit,
            sections: sections.collect(),
        })
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) {
        for section in &mut self.sections {
            section.show(ui);
            ui.separator();
        }
        if !Device::of(ui.ctx()).is_touch {
            keys(ui);
        }
        widgets::weak(ui, self.credit);
    }
}

fn keys(ui: &mut Ui) {
    ui.label(widgets::bold("Keys", 17.0));
    let widest =
        if widgets::is_narrow(ui) { ui.available_width() / 2.0 - 8.0 } else { f32::INFINITY };
    let is_in_page = Device::of(ui.ctx()).is_in_page;
    Grid::new("keys").min_row_height(theme::LINE_HEIGHT).max_col_width(widest).show(ui, |ui| {
        for (keys, effect) in
            KEYS.into_iter().chain(DESKTOP_KEYS.into_iter().filter(|_| !is_in_page))
        {
            ui.label(widgets::bold(widgets::keys(ui, keys), theme::BODY_SIZE));
            ui.label(effect);
            ui.end_row();
        }
    });
}

impl Section {
    fn show(&mut self, ui: &mut Ui) {
        let is_beside = self.diagram.is_some() && !widgets::is_narrow(ui);
        let diagram_room = if is_beside { DIAGRAM_SIDE + 30.0 } else { 12.0 };
        let parts = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.set_width((ui.available_width() - diagram_room).max(100.0));
                ui.label(widgets::bold(self.title, 17.0));
                for paragraph in self.text.lines() {
                    ui.label(Device::of(ui.ctx()).words(paragraph));
                }
            });
            if let Some(diagram) = &mut self.diagram {
                ui.add_space(8.0);
                let (area, response) =
                    ui.allocate_exact_size(Vec2::splat(DIAGRAM_SIDE), Sense::hover());
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Image, true, format!("Diagram: {}", self.title))
                });
                diagram.paint(ui, area);
            }
        };
        if is_beside {
            ui.horizontal_top(parts)
        } else {
            ui.vertical(parts)
        };
    }
}
