//! Reading the JSON files that Parlour keeps, each of which says its `format`.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::text::printable;

/// The most lists and objects that may lie within one another.
const MAX_NESTING: usize = 64;

/// The most characters of the parser's complaint, which may quote the file.
const MAX_CAUSE: usize = 200;

/// Why a file cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JsonError {
    /// It is not what it should be.
    #[error("{0}")]
    Damaged(String),
    /// It has this format, which is newer than the reader's.
    #[error("it was written by a newer Parlour (format {0})")]
    Newer(u32),
}

/// Reads a file whose format is at most `latest`.
pub fn read<T: DeserializeOwned>(json: &str, latest: u32) -> Result<T, JsonError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object")]
    struct Version {
        format: Option<u32>,
    }
    let json = json.trim_start_matches('\u{feff}');
    check_nesting(json)?;
    // The version comes first, as a newer format may differ in everything else.
    match serde_json::from_str::<Version>(json).map_err(damaged)?.format {
        Some(0) => Err(JsonError::Damaged("there is no format 0".into())),
        Some(format) if format > latest => Err(JsonError::Newer(format)),
        _ => serde_json::from_str(json).map_err(damaged),
    }
}

fn damaged(error: serde_json::Error) -> JsonError {
    let mut cause = match error.classify() {
        Category::Eof => format!("it is cut short at line {}", error.line()),
        Category::Syntax => {
            format!("it is garbled at line {} column {}", error.line(), error.column())
        }
        Category::Data | Category::Io => error.to_string(),
    };
    if let Some((end, _)) = cause.char_indices().nth(MAX_CAUSE) {
        cause = format!("{}… at line {}", &cause[..end], error.line());
    }
    JsonError::Damaged(printable(&cause))
}

/// The parser has a limit of its own, but not for the fields that it skips.
fn check_nesting(json: &str) -> Result<(), JsonError> {
    let (mut depth, mut is_in_string, mut bytes) = (0, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, is_in_string) {
            (b'\\', true) => drop(bytes.next()),
            (b'"', _) => is_in_string = !is_in_string,
            (b'[' | b'{', false) if depth == MAX_NESTING => {
                return Err(JsonError::Damaged(format!("it nests more than {MAX_NESTING} deep")));
            }
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broken_json_is_described_without_the_parsers_terms() {
        let cause = |json| read::<serde_json::Value>(json, 1).unwrap_err().to_string();
        assert_eq!(cause("{\n\"a\": 1"), "it is cut short at line 2");
        assert_eq!(cause("{\"a\" 1}"), "it is garbled at line 1 column 6");
    }
}
