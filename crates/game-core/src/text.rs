//! Small pieces of English that messages and logs share.

use std::fmt::Display;

/// The most characters of someone's input that a message repeats.
const QUOTE_LENGTH: usize = 60;

/// Someone's input, in quotes, shortened and unable to steer a terminal.
///
/// ```
/// assert_eq!(parlour_game_core::text::quoted("e\u{1b}2"), r#""e\u{1b}2""#);
/// ```
pub fn quoted(input: &str) -> String {
    let start: String = input.chars().take(QUOTE_LENGTH).collect();
    let rest = if start.len() < input.len() { "…" } else { "" };
    format!("\"{}{rest}\"", printable(&start))
}

/// `input` with control, line-end and text-direction characters, and those that XML forbids,
/// written as escapes.
pub fn printable(input: &str) -> String {
    let mut text = String::with_capacity(input.len());
    for c in input.chars() {
        if c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
        {
            text.extend(c.escape_default());
        } else {
            text.push(c);
        }
    }
    text
}

/// A number and a noun with a regular plural.
///
/// ```
/// assert_eq!(parlour_game_core::text::count(1, "step"), "1 step");
/// assert_eq!(parlour_game_core::text::count(0, "step"), "0 steps");
/// ```
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// Items joined as in a sentence.
///
/// ```
/// assert_eq!(parlour_game_core::text::list(["a", "b", "c"], "or"), "a, b or c");
/// ```
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// Initials with the article that suits them when they are spelled out.
///
/// ```
/// assert_eq!(["NYC", "PRR"].map(parlour_game_core::text::an), ["an NYC", "a PRR"]);
/// ```
pub fn an(initials: &str) -> String {
    let article = if initials.starts_with(|it| "AEFHILMNORSX".contains(it)) { "an" } else { "a" };
    format!("{article} {initials}")
}

/// `text` with a capital first letter.
pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
