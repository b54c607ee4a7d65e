//! The lines of words that people put above a list of moves.

use crate::move_list::{MAX_WORDS, is_separator, skip_move_number};
use crate::notation::Parse;
use crate::{Game, MoveError, Refusal, Timeline};

/// More lines than this above the moves, or longer ones, are no title.
pub(crate) const MAX_TITLE_LINES: usize = 10;
pub(crate) const MAX_TITLE_BYTES: usize = 500;

/// Those of the numbered `lines` that stand above the moves as a title.
pub(crate) fn titles<'a, G: Game>(
    game: &Timeline<G>,
    mut lines: impl Iterator<Item = (usize, &'a str)> + Clone,
    parse: Parse<G>,
) -> Result<Vec<(usize, &'a str)>, MoveError> {
    let top = lines.clone().take(MAX_TITLE_LINES + 1);
    let titles: Vec<_> = top.take_while(|(_, line)| is_title(game, line, parse)).collect();
    if let Some(&(line, text)) = titles.get(MAX_TITLE_LINES) {
        let reason = Refusal::new(format!(
            "it is no move, and a title has at most {MAX_TITLE_LINES} lines; put # before the others"
        ));
        return Err(MoveError { number: game.ply() + 1, line, text: text.into(), reason });
    }
    // With nothing below them they are no title, and the first gets the error.
    let stand_alone = lines.nth(titles.len()).is_none() && game.setup().position().is_none();
    Ok(if stand_alone { Vec::new() } else { titles })
}

/// Adds advice to the `error` of a first `line` that may have been meant as a title.
pub(crate) fn suggest_a_comment(error: &mut MoveError, line: &str) {
    if is_a_word(&error.text) {
        let limit = match line.len() > MAX_TITLE_BYTES {
            true => format!(" of more than {MAX_TITLE_BYTES} bytes"),
            false => String::new(),
        };
        error.reason = Refusal::new(format!("{}; put # before a title{limit}", error.reason));
    }
}

fn is_a_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !text.contains(char::is_numeric)
}

/// Words, or a rule under them, with no move among them and nothing like a mistyped one.
pub(crate) fn is_title<G: Game>(game: &Timeline<G>, line: &str, parse: Parse<G>) -> bool {
    if line.len() > MAX_TITLE_BYTES {
        return false;
    }
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(is_separator).map(skip_move_number).filter(|word| !word.is_empty()).collect();
    let is_a_move = |run: &[&str]| game.read(&run.join(" "), parse).is_ok();
    let is_much_like = |mv: &String| {
        let own: Vec<&str> = mv.split(' ').collect();
        let shares_a_word = own.iter().zip(&words).any(|(own, word)| own == word);
        own.first() == words.first() || own.len() == words.len() && shares_a_word
    };
    (words.iter().any(|word| is_a_word(word)) || !line.contains(char::is_alphanumeric))
        && !(1..=MAX_WORDS).any(|length| words.windows(length).any(is_a_move))
        && !game.legal_notations().iter().any(is_much_like)
}
