//! The rules for a newcomer.

use parlour_game_host::prelude::*;

use super::Entity;
use crate::Move;

/// A small board keeps a diagram readable.
fn small(moves: &str) -> Diagram<Entity> {
    Diagram::after(moves).set("size", "5").set("fences", "4")
}

/// Points at the squares and grooves of `moves`.
fn trying(diagram: Diagram<Entity>, moves: &[&str]) -> Diagram<Entity> {
    moves.iter().fold(diagram, |diagram, text| match text.parse() {
        Ok(Move::Pawn(square)) => diagram.point_at(Entity::Square(square)),
        Ok(Move::Fence(fence)) => diagram.point_at(Entity::Groove(fence)),
        Ok(Move::Pass) | Err(_) => panic!("{text} is no square and no groove"),
    })
}

pub(super) fn lessons() -> Vec<Lesson<Entity>> {
    let first_pawn = Entity::Pawn(PlayerId::FIRST);
    vec![
        Lesson::new(
            "The aim",
            "Be the first to get your pawn to any square on the far side, which is marked with \
             your colour and number.\n\
             On your turn you do one thing: move your pawn, or place a fence.",
        )
        .showing(small("").point_at(first_pawn)),
        Lesson::new(
            "Moving",
            "A pawn steps one square forward, back, left or right. It never goes through a fence.\n\
             Click one of the dotted squares to move there.",
        )
        .showing(trying(small("c2 b2h"), &["b2", "d2", "c1"])),
        Lesson::new(
            "Fences",
            "A fence is two squares long and lies in a groove. It blocks everyone, you included, \
             and it stays for the rest of the game. It may not overlap or cross another.\n\
             Point at a groove to see what a fence there would do, and click to place it. You \
             have only a few, so make each one count.",
        )
        .showing(small("c2 b2h d3h c4").point_at(first_pawn)),
        Lesson::new(
            "Always leave a way",
            "A fence may make a way very long, but every pawn must keep some way to its goal. \
             A fence that would shut a pawn in shows red, and cannot be placed.",
        )
        .showing(trying(small("b1v c1v"), &["c2h"])),
        Lesson::new(
            "Jumping",
            "When another pawn stands next to yours, you may jump straight over it.",
        )
        .showing(trying(small("c2 c4 c3 a4h"), &["c5"])),
        Lesson::new(
            "Stepping around",
            "If a fence, the edge or a third pawn is behind the pawn that you face, you may \
             instead land on either side of it, unless a fence is in the way there too.",
        )
        .showing(trying(small("c2 c4 c3 c4h"), &["b4", "d4"])),
        Lesson::new(
            "Rare cases",
            "A player who can neither move nor place a fence passes.\n\
             If the very same position comes up for the third time, the game is a draw.",
        ),
        Lesson::new(
            "Writing moves",
            "A pawn move is the square that it lands on: e2. A fence is named after the four \
             squares around its middle: take the one with the lowest letter and number, and add h \
             if it lies between two rows or v if it lies between two files: e3h.",
        ),
    ]
}
