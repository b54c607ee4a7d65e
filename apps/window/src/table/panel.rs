//! Painting a game's own panel: lines, tables and controls.

use egui::{Button, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use parlour_game_view::render::{Block, Emphasis};
use parlour_game_view::{Colour, Control, Panel, Row, Text};

use crate::widgets::rich_text::{self, Fit, RichText};
use crate::widgets::{self, theme};

const CELL_GAP: f32 = 10.0;
const ROW_MARGIN: f32 = 8.0;

/// A first column with long names is shortened to this before other columns are squeezed.
const LEAST_NAME_WIDTH: f32 = 60.0;

/// What the player does to a panel's entity `E`.
#[derive(Clone, Copy, Debug)]
pub(super) enum PanelInput<E> {
    Click(E),
    SetNumber(E, i32),
}

pub(super) struct PanelPainter<'a, E> {
    lit: &'a [E],
    /// The id under which amounts count up, unless motion is reduced.
    counting: Option<Id>,
    pub(super) inputs: Vec<PanelInput<E>>,
    /// What the pointer or the keyboard is on, and where.
    pub(super) hovered: Option<(E, Rect)>,
    /// Where each button and row lies.
    pub(super) places: Vec<(E, Rect)>,
}

fn is_figure<E>(block: &Block<E>) -> bool {
    matches!(block, Block::Line(_) | Block::Table(..))
}

impl<'a, E: Copy + PartialEq> PanelPainter<'a, E> {
    pub(super) fn new(lit: &'a [E], counting: Option<Id>) -> Self {
        Self { lit, counting, inputs: Vec::new(), hovered: None, places: Vec::new() }
    }

    pub(super) fn panel(&mut self, ui: &mut Ui, panel: &Panel<E>) {
        panel.blocks().iter().for_each(|block| self.block(ui, block));
    }

    /// Its lines and tables alone, without the cards and controls that are there for playing.
    pub(super) fn figures(&mut self, ui: &mut Ui, panel: &Panel<E>) {
        panel.blocks().iter().filter(|it| is_figure(it)).for_each(|block| self.block(ui, block));
    }

    /// All the rest.
    pub(super) fn controls(&mut self, ui: &mut Ui, panel: &Panel<E>) {
        panel.blocks().iter().filter(|it| !is_figure(it)).for_each(|block| self.block(ui, block));
    }

    /// The box around those of the `entities` that it has painted.
    pub(super) fn place_of(&self, entities: &[E]) -> Option<Rect> {
        let first_place = |wanted: &E| self.places.iter().find(|it| it.0 == *wanted).map(|it| it.1);
        entities.iter().filter_map(first_place).reduce(Rect::union)
    }

    fn block(&mut self, ui: &mut Ui, block: &Block<E>) {
        match block {
            Block::Line(text) => self.line(ui, text),
            Block::Table(titles, rows) => self.table(ui, titles, rows),
            Block::Controls(controls) => {
                ui.horizontal_wrapped(|ui| {
                    controls.iter().for_each(|control| self.control(ui, control))
                });
            }
            Block::Card(inside, lines) => {
                widgets::card(ui).inner_margin(8).show(ui, |ui| {
                    ui.set_min_size(vec2(
                        ui.available_width(),
                        f32::from(*lines) * theme::LINE_HEIGHT,
                    ));
                    ui.spacing_mut().item_spacing.y = 4.0;
                    self.panel(ui, inside);
                });
            }
            _ => {}
        }
    }

    fn line(&mut self, ui: &mut Ui, text: &Text<E>) {
        if let Some(entity) = rich_text::line(ui, text, self.lit) {
            self.hovered = Some((
                entity,
                ui.min_rect().with_min_y(ui.min_rect().bottom() - theme::LINE_HEIGHT),
            ));
        }
    }

    fn control(&mut self, ui: &mut Ui, control: &Control<E>) {
        match control {
            Control::Button(button) => self.button(ui, button),
            Control::Caption(text) => self.line(ui, text),
            Control::Number { entity, name, unit, value, range } => {
                let mut number = i64::from(*value);
                let corner = ui.cursor().min;
                if widgets::stepper(
                    ui,
                    name,
                    unit,
                    &mut number,
                    (*range.start()).into()..=(*range.end()).into(),
                    1,
                ) {
                    self.inputs.push(PanelInput::SetNumber(*entity, number as i32));
                }
                self.places.push((*entity, Rect::from_min_max(corner, ui.cursor().left_bottom())));
            }
            _ => {}
        }
    }

    fn button(&mut self, ui: &mut Ui, button: &parlour_game_view::Button<E>) {
        let is_on = button.is_selected == Some(true);
        let colour = match button.colour {
            Some(colour) if button.is_selected == Some(false) => Some(colour.mix(theme::CARD, 0.6)),
            colour => colour.or(button.is_primary.then_some(theme::ACCENT)),
        };
        let mut widget = colour.map_or(Button::new(&button.label), |colour| {
            widgets::coloured_button(ui, &button.label, colour)
        });
        if let Some(is_selected) = button.is_selected {
            widget = widget.selected(is_selected);
        }
        if let Some(detail) = &button.detail {
            let detail = egui::RichText::new(button.unavailable.as_ref().unwrap_or(detail)).small();
            widget = widget.right_text(detail).min_size(vec2(ui.available_width(), 0.0));
        }
        let response =
            ui.add_enabled(button.unavailable.is_none(), widget).accessible_name(&button.label);
        if is_on && colour.is_some() {
            let ring = Stroke::new(2.0, theme::colour(ui, Colour::TEXT));
            ui.painter().rect_stroke(response.rect, 6, ring, egui::StrokeKind::Inside);
        }
        widgets::ring_if_focused(ui, &response);
        self.places.push((button.entity, response.rect));
        if let Some(reason) = &button.unavailable {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_description(reason.as_str()));
            response.on_disabled_hover_text(reason);
        } else if response.clicked() {
            self.inputs.push(PanelInput::Click(button.entity));
        } else if response.hovered() || response.has_focus() {
            self.hovered = Some((button.entity, response.rect));
        }
    }

    /// The first column is set to the left and takes the spare room; the others are set to the right.
    fn table(&mut self, ui: &mut Ui, titles: &[String], rows: &[Row<E>]) {
        let room = ui.available_width() - 2.0 * ROW_MARGIN;
        let cell = |(index, row): (usize, &Row<E>), column: usize, width: f32| {
            let counting = self.counting.map(|id| id.with((titles, index, column)));
            RichText::new(
                ui,
                row.cells.get(column).unwrap_or(&Text::new()),
                Fit::Shorten(width),
                counting,
            )
        };
        let heads: Vec<_> = titles
            .iter()
            .map(|title| RichText::<E>::new(ui, &Text::new().weak(title), Fit::Shorten(room), None))
            .collect();
        let mut cells: Vec<Vec<_>> = rows
            .iter()
            .enumerate()
            .map(|row| (1..titles.len()).map(|column| cell(row, column, room)).collect())
            .collect();
        let widest = |column: usize| {
            cells.iter().map(|row| row[column - 1].size().x).fold(heads[column].size().x, f32::max)
        };
        let widths: Vec<f32> = (1..titles.len()).map(widest).collect();
        let name_room =
            (room - widths.iter().map(|width| width + CELL_GAP).sum::<f32>()).max(LEAST_NAME_WIDTH);
        for (row, cells) in rows.iter().enumerate().zip(&mut cells) {
            cells.insert(0, cell(row, 0, name_room));
        }
        let name_width = cells.iter().map(|row| row[0].size().x).fold(LEAST_NAME_WIDTH, f32::max);
        let spare = ((name_room - name_width) / (widths.len() + 1) as f32).clamp(0.0, 30.0);
        let mut right_edges: Vec<f32> = widths
            .iter()
            .rev()
            .scan(room, |edge, width| {
                Some(std::mem::replace(edge, *edge - width - CELL_GAP - spare))
            })
            .collect();
        right_edges.reverse();

        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let head = ui.allocate_space(vec2(ui.available_width(), theme::LINE_HEIGHT)).1;
            self.cells(ui, head, &heads, &right_edges);
            ui.painter().hline(
                head.x_range(),
                head.bottom() - 1.0,
                Stroke::new(1.0, theme::colour(ui, theme::EDGE)),
            );
            for (row, cells) in rows.iter().zip(&cells) {
                let rect = self.row_background(ui, titles, row);
                self.cells(ui, rect, cells, &right_edges);
            }
        });
    }

    fn row_background(&mut self, ui: &mut Ui, titles: &[String], row: &Row<E>) -> Rect {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), theme::LINE_HEIGHT), Sense::CLICK);
        let is_lit = row.entity.is_some_and(|entity| self.lit.contains(&entity));
        let is_active = row.emphasis == Emphasis::Active;
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_lit));
        response.widget_info(|| {
            let cells = titles
                .iter()
                .zip(&row.cells)
                .map(|(title, cell)| format!("{title} {}", rich_text::spoken(cell)));
            WidgetInfo::labeled(Role::Row, true, cells.collect::<Vec<_>>().join(", "))
        });
        if is_active || is_lit {
            let tint = if is_lit { theme::HIGHLIGHT } else { theme::ACCENT };
            ui.painter().rect_filled(rect, 4, theme::colour(ui, tint.opacity(0.22)));
        }
        if is_active {
            ui.painter().rect_filled(
                rect.with_max_x(rect.left() + 3.0),
                2,
                theme::colour(ui, theme::ACCENT),
            );
        }
        self.places.extend(row.entity.map(|entity| (entity, rect)));
        if response.hovered() {
            self.hovered = row.entity.map(|entity| (entity, rect));
        }
        if response.clicked() {
            self.inputs.extend(row.entity.map(PanelInput::Click));
        }
        rect
    }

    fn cells(&mut self, ui: &Ui, row: Rect, cells: &[RichText<E>], right_edges: &[f32]) {
        for (column, cell) in cells.iter().enumerate() {
            let left =
                column.checked_sub(1).map_or(0.0, |column| right_edges[column] - cell.size().x);
            let corner = pos2(row.left() + ROW_MARGIN + left, row.center().y - cell.size().y / 2.0);
            if let Some(entity) = cell.paint(ui, corner.round(), self.lit) {
                self.hovered = Some((entity, row));
            }
        }
    }
}
