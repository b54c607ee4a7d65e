//! The syntax of the Smart Game Format: `(;FF[4]GM[6];B[31qtst])`.

use parlour_game_host::prelude::*;

use super::at_line;

pub(super) struct Property<'a> {
    pub(super) line: usize,
    pub(super) name: &'a str,
    pub(super) values: Vec<String>,
}

/// The properties of each game's main line, in order.
pub(super) fn parse(text: &str) -> Result<Vec<Vec<Property<'_>>>, Refusal> {
    let mut games: Vec<Vec<Property<'_>>> = Vec::new();
    let (mut line, mut depth, mut is_main_line) = (1, 0_usize, false);
    let mut chars = text.char_indices().peekable();
    while let Some((start, c)) = chars.next() {
        match c {
            '\n' => line += 1,
            '(' => {
                games.extend((depth == 0).then(Vec::new));
                (is_main_line, depth) = (is_main_line || depth == 0, depth + 1);
            }
            // The first variation is the main line, and is the first to close.
            ')' => (is_main_line, depth) = (false, depth.saturating_sub(1)),
            _ if depth == 0 || c == ';' || c.is_whitespace() => {}
            'A'..='Z' => {
                let length =
                    1 + std::iter::from_fn(|| chars.next_if(|it| it.1.is_ascii_uppercase()))
                        .count();
                let property =
                    Property { line, name: &text[start..start + length], values: Vec::new() };
                if let Some(game) = games.last_mut().filter(|_| is_main_line) {
                    game.push(property);
                }
            }
            '[' => {
                let value = read_value(chars.by_ref().map(|it| it.1));
                let value = value.ok_or_else(|| {
                    at_line(line, "a value has no closing ], so the file is cut short")
                })?;
                line += value.matches('\n').count();
                if let Some(property) =
                    games.last_mut().filter(|_| is_main_line).and_then(|it| it.last_mut())
                {
                    property.values.push(value);
                }
            }
            _ => {
                return Err(at_line(
                    line,
                    format!("{} stands outside any value", text::quoted(&c.to_string())),
                ));
            }
        }
    }
    match depth {
        0 => Ok(games),
        _ => Err(at_line(line, "the last game has no closing ), so the file is cut short")),
    }
}

fn read_value(mut chars: impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match chars.next()? {
            ']' => return Some(value),
            '\\' => value.push(chars.next()?),
            c => value.push(c),
        }
    }
}

pub(super) fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}
