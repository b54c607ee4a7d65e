//! A game's options, as rows of the set-up form.

use egui::{Button, Ui};
use parlour_game_core::text::capitalized;
use parlour_game_core::{GameOption, OptionKind, OptionValue};

use crate::widgets;

/// Returns the new value, if it has been changed.
pub(super) fn row(ui: &mut Ui, option: &GameOption, current: &OptionValue) -> Option<OptionValue> {
    let title = capitalized(option.key.replace(['-', '_'], " "));
    let mut value = current.clone();
    ui.label(&title);
    widgets::side_by_side(ui, |ui| {
        ui.horizontal(|ui| match (&option.kind, &mut value) {
            (OptionKind::Number { range, step }, OptionValue::Number(number)) => {
                widgets::stepper(ui, &title, "", number, range.clone(), *step);
            }
            (OptionKind::Choice(words), OptionValue::Choice(chosen)) => {
                if let Some(word) = words
                    .iter()
                    .filter(|word| ui.add(Button::new(**word).selected(chosen == *word)).clicked())
                    .last()
                {
                    *chosen = (*word).into();
                }
            }
            (_, OptionValue::Switch(is_on)) => drop(ui.checkbox(is_on, "").accessible_name(&title)),
            _ => {}
        });
        ui.add(egui::Label::new(egui::RichText::new(option.help).weak()).wrap());
    });
    ui.end_row();
    (value != *current).then_some(value)
}
