//! Columns that are run together: `4453` is four moves.

use parlour_game_core::numbered_lines;

/// `list` with a space between such digits. Two with a mark are a move's number, and a line with letters
/// is a title.
pub(crate) fn spaced(list: &str) -> String {
    let mut text = String::new();
    for (_, line) in numbered_lines(list) {
        let line = line.split('#').next().unwrap_or_default();
        let is_title = line.contains(char::is_alphabetic);
        for word in line.split_inclusive(|c: char| !c.is_ascii_digit()) {
            let is_number = word.ends_with(['.', ')', ':', '…']) && word.chars().count() <= 3;
            for (at, c) in word.char_indices() {
                text.extend(
                    (at > 0 && c.is_ascii_digit() && !is_number && !is_title).then_some(' '),
                );
                text.push(c);
            }
        }
        text.push('\n');
    }
    text
}
