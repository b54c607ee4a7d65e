//! The rules in words, and the guided first game.

use parlour_game_host::prelude::*;

use crate::view::Cell;

pub(crate) fn lessons() -> Vec<Lesson<Cell>> {
    let aim = "Take turns to drop a disc into a column. The first to line up four, across, \
               upward or diagonally, wins. A full rack is a draw.";
    vec![Lesson::new("The aim", aim).showing(Diagram::after("2 3 3 4 4 5 4 5 5 7 5"))]
}

pub(crate) fn tutorial() -> Tutorial<Cell> {
    Tutorial::new(Diagram::after(""))
        .say("You are red. Line up four discs, across, upward or diagonally, before yellow does.")
        .ask("A disc falls as far as it can. Most lines cross the middle, so start there.", "4")
        .then("7 4 7")
        .ask("Put a disc beside your first, with room at both ends.", "3")
        .then("7")
        .ask("Yellow has three in a column. Always stop a line of three.", "7")
        .point_at([(6, 3)])
        .then("4")
        .ask("Now make three with both ends open. Yellow can stop only one.", "5")
        .then("6")
        .ask("Finish the line.", "2")
        .say("Games are won by two threats at once. And never play just under a cell that would win for your opponent, since that lets them take it.")
}
