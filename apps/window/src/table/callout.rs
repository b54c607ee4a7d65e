//! A card over the board, wherever it hides least.

use egui::{Align2, Area, Id, Rect, ScrollArea, Ui, vec2};
use parlour_game_erased::AnyView;
use parlour_game_view::{Bounds, Item, Scene};

use crate::board::Touch;

const WIDTH: f32 = 340.0;
const MARGIN: f32 = 10.0;

/// Its place is chosen as if it were this high, so that it stays put as its words change.
const USUAL_HEIGHT: f32 = 170.0;

/// How much worse it is to hide something than the same area of an empty place.
const PIECE_COST: f32 = 8.0;
const OVERLAY_COST: f32 = 100.0;

const PLACES: [Align2; 6] = [
    Align2::CENTER_TOP,
    Align2::LEFT_TOP,
    Align2::RIGHT_TOP,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_BOTTOM,
    Align2::CENTER_BOTTOM,
];

/// What is on the board, with the cost of hiding each point of it.
pub(super) struct Callout {
    board: Rect,
    obstacles: Vec<(Rect, f32)>,
}

fn for_each_shape<E>(scene: &Scene<E>, visit: &mut impl FnMut(Bounds)) {
    for item in scene.items() {
        match item {
            Item::Shape(shape) => visit(shape.bounds()),
            Item::Group(group) => for_each_shape(group, visit),
            _ => {}
        }
    }
}

impl Callout {
    pub(super) fn over(touch: &Touch, view: &dyn AnyView, overlay: Option<&Scene<()>>) -> Self {
        let mut obstacles = Vec::new();
        view.backdrop().for_each_entity(&mut |_, group| {
            obstacles.push((touch.on_screen(group.bounds()), 1.0))
        });
        let mut add = |bounds, cost| obstacles.push((touch.on_screen(bounds), cost));
        for_each_shape(view.scene(), &mut |bounds| add(bounds, PIECE_COST));
        overlay.inspect(|overlay| for_each_shape(overlay, &mut |bounds| add(bounds, OVERLAY_COST)));
        Self { board: touch.area().shrink(MARGIN), obstacles }
    }

    pub(super) fn show(&self, ui: &Ui, id: Id, contents: impl FnOnce(&mut Ui)) {
        let width = WIDTH.min(self.board.width()).max(1.0);
        let cost = |place: &Align2| {
            let card = place.align_size_within_rect(vec2(width, USUAL_HEIGHT), self.board);
            let hidden = self.obstacles.iter().map(|&(rect, cost)| (rect.intersect(card), cost));
            hidden
                .filter(|(rect, _)| rect.is_positive())
                .map(|(rect, cost)| rect.area() * cost)
                .fold(0.0, |sum, it| sum + it)
        };
        let place = PLACES
            .into_iter()
            .min_by(|a, b| f32::total_cmp(&cost(a), &cost(b)))
            .unwrap_or(PLACES[0]);
        Area::new(id).pivot(place).fixed_pos(place.pos_in_rect(&self.board)).show(ui.ctx(), |ui| {
            let height = self.board.height().max(1.0);
            ui.set_width(width);
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, contents);
        });
    }
}
