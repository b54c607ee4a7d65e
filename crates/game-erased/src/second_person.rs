//! The log's sentences about a player, said to that player: "Ann passes" becomes "you pass".

use parlour_game_core::{MAX_PLAYERS, Names, PlayerId};

/// Stands for the player's name. It is a character for private use, so no sentence holds it by chance.
const LISTENER: &str = "\u{e000}";

/// The `names` to describe moves with, so that they can be [said to](said_to_listener) `listener`.
pub(crate) fn names_for(listener: PlayerId, names: &Names) -> Names {
    let name = |player| if player == listener { LISTENER } else { names[player].as_str() };
    Names::new(PlayerId::all(MAX_PLAYERS).map(name))
}

pub(crate) fn mentions_listener(words: &str) -> bool {
    words.contains(LISTENER)
}

pub(crate) fn said_to_listener(words: &str) -> String {
    let mut said: Vec<String> = Vec::new();
    let mut is_subject = false;
    let words: Vec<&str> = words.split(' ').collect();
    for (index, &word) in words.iter().enumerate() {
        let before = &words[..index];
        let begins_sentence = before.last().is_none_or(|last| last.ends_with('.'));
        if begins_sentence {
            is_subject = word == LISTENER;
        }
        let you = if begins_sentence && index > 0 { "You" } else { "you" };
        said.push(match before {
            [.., LISTENER] => base_form(word),
            [.., clause, "and"] if is_subject && clause.ends_with(',') => base_form(word),
            _ => word.replace(&format!("{LISTENER}'s"), &format!("{you}r")).replace(LISTENER, you),
        });
    }
    said.join(" ")
}

/// "passes." becomes "pass.", and a word that is no such verb stays as it is.
fn base_form(word: &str) -> String {
    let verb = word.trim_end_matches(['.', ',', ':', '!']);
    let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| verb.ends_with(ending));
    let base = match verb {
        "has" => "have".into(),
        "is" => "are".into(),
        _ if verb.len() > 4 && verb.ends_with("ies") => format!("{}y", &verb[..verb.len() - 3]),
        _ if ends_with_any(&["sses", "shes", "ches", "xes", "oes"]) => {
            verb[..verb.len() - 2].into()
        }
        _ => verb.strip_suffix('s').unwrap_or(verb).to_owned(),
    };
    base + &word[verb.len()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_follow_the_listener() {
        for (about, said) in [
            ("@ passes. @ takes the share.", "you pass. You take the share."),
            ("@ tries a door, and does nothing.", "you try a door, and do nothing."),
            ("Bob auctions a share, and bids $5.", "Bob auctions a share, and bids $5."),
            ("Bob fences: +2 steps for @ and Cat.", "Bob fences: +2 steps for you and Cat."),
            ("Bob takes @'s card. @ is out.", "Bob takes your card. You are out."),
        ] {
            assert_eq!(said_to_listener(&about.replace('@', LISTENER)), said);
        }
    }
}
