//! Windows and macOS need no portal.

/// The window library reports the theme.
pub(super) fn follow_theme(_: &egui::Context) {}

pub(super) fn has_file_chooser() -> bool {
    true
}
