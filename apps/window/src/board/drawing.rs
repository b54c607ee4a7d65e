//! Scenes as egui meshes and text.

use std::sync::Arc;

use egui::{Align2, Mesh, Painter, Pos2, Rect, Ui, Vec2};
use parlour_game_erased::Picture;
use parlour_game_view::render::{MeshSink, Rgba, Theme};
use parlour_game_view::{Anchor, Colour, Image, Item, Label, Point, Scene, Shape, point};

use super::camera::Lens;
use super::textures;
use crate::widgets::theme;

/// Text smaller than this is a smudge, and is left out.
const SMALLEST_TEXT: f32 = 4.5;

const MARK: Colour = Colour::hex(0xffe85c);

/// How a scene is seen. A drawing stays good for as long as this stays the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    pub(crate) lens: Lens,
    /// The part of the screen that shows it. Shapes outside are left out.
    area: Rect,
    pub(crate) theme: Theme,
    pub(crate) pixels_per_point: f32,
}

impl Look {
    pub(crate) fn of(ui: &Ui, lens: Lens, area: Rect) -> Self {
        Self { lens, area, theme: theme::of(ui), pixels_per_point: ui.pixels_per_point() }
    }

    /// The same, with everything `offset` board units away.
    pub(crate) fn shifted(self, offset: Point) -> Self {
        let shift = Vec2::new(offset.x, offset.y) * self.lens.scale;
        Self { lens: self.lens.adjusted(Pos2::ZERO, 1.0, shift), ..self }
    }

    fn pixel(self) -> f32 {
        1.0 / (self.lens.scale * self.pixels_per_point)
    }
}

/// Where a moving piece is just now, beside where its scene puts it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) offset: Point,
    pub(crate) scale: f32,
    pub(crate) opacity: f32,
}

impl Pose {
    /// The ghost that a piece leaves while it is carried.
    pub(crate) const LIFTED: Self = Self { offset: point(0.0, 0.0), scale: 1.0, opacity: 0.25 };
}

enum Layer {
    Mesh(Arc<Mesh>),
    /// A mesh with the picture to lay over it, and where its top left, top right and bottom left corners lie.
    Image(Mesh, Image, [Pos2; 3]),
    Label(Label, Lens, f32),
}

/// A tessellated scene, which can be painted frame after frame.
pub(crate) struct Drawing {
    look: Look,
    layers: Vec<Layer>,
}

struct Sink<'a> {
    mesh: &'a mut Mesh,
    lens: Lens,
    opacity: f32,
}

impl MeshSink for Sink<'_> {
    fn vertex_count(&self) -> u32 {
        self.mesh.vertices.len() as u32
    }

    fn vertex(&mut self, at: Point, [red, green, blue, alpha]: Rgba) {
        let colour = theme::from_rgba([red, green, blue, (f32::from(alpha) * self.opacity) as u8]);
        self.mesh.colored_vertex(self.lens.to_screen(at), colour);
    }

    fn triangle(&mut self, corners: [u32; 3]) {
        self.mesh.indices.extend(corners);
    }
}

impl Drawing {
    pub(crate) fn still<E: Copy>(scene: &Scene<E>, look: Look) -> Self {
        Self::posed(scene, look, &|_| None)
    }

    pub(crate) fn posed<E: Copy>(
        scene: &Scene<E>,
        look: Look,
        pose: &impl Fn(E) -> Option<Pose>,
    ) -> Self {
        let mut drawing = Self { look, layers: Vec::new() };
        drawing.add_scene(scene, look.lens, 1.0, pose);
        drawing
    }

    /// A glow around each entity of `scene` that `is_lit`.
    pub(crate) fn highlights<E: Copy>(
        scene: &Scene<E>,
        look: Look,
        is_lit: impl Fn(E) -> bool,
    ) -> Self {
        let mut drawing = Self { look, layers: Vec::new() };
        scene.for_each_entity(&mut |entity, group| {
            if let Some(shape) = group.silhouette().filter(|_| is_lit(entity)) {
                drawing.add_highlight(shape);
            }
        });
        drawing
    }

    /// A yellow wash over each place of `scene` that `is_marked`, and a yellow rim to go under each piece.
    pub(crate) fn marks<E: Copy>(
        scene: &Scene<E>,
        look: Look,
        is_marked: impl Fn(E) -> bool,
    ) -> Self {
        let mut drawing = Self { look, layers: Vec::new() };
        let point = 1.0 / look.lens.scale;
        scene.for_each_entity(&mut |entity, group| {
            let Some(shape) = group.silhouette().filter(|_| is_marked(entity)) else { return };
            let sink = &mut drawing.sink(look.lens, 1.0);
            if group.is_piece() {
                shape.add_halo_to_mesh(MARK.rgba(look.theme), 7.0 * point, 0.0, sink);
            } else {
                shape.tinted(MARK.opacity(0.45)).add_to_mesh(look.theme, look.pixel(), sink);
            }
        });
        drawing
    }

    pub(crate) fn look(&self) -> Look {
        self.look
    }

    fn add_highlight(&mut self, shape: &Shape) {
        let Look { lens, theme, .. } = self.look;
        let pixel = self.look.pixel();
        let point = 1.0 / lens.scale;
        let sink = &mut self.sink(lens, 1.0);
        shape.tinted(Colour::WHITE.opacity(0.22)).add_to_mesh(theme, pixel, sink);
        shape.add_halo_to_mesh(Colour::WHITE.rgba(theme), 2.0 * point, 3.0 * point, sink);
    }

    fn sink(&mut self, lens: Lens, opacity: f32) -> Sink<'_> {
        if !matches!(self.layers.last(), Some(Layer::Mesh(_))) {
            self.layers.push(Layer::Mesh(Arc::default()));
        }
        let Some(Layer::Mesh(mesh)) = self.layers.last_mut() else {
            unreachable!("a mesh was just added")
        };
        Sink { mesh: Arc::make_mut(mesh), lens, opacity }
    }

    fn add_scene<E: Copy>(
        &mut self,
        scene: &Scene<E>,
        mut lens: Lens,
        mut opacity: f32,
        pose: &impl Fn(E) -> Option<Pose>,
    ) {
        if let Some(pose) = scene.entity().filter(|_| scene.is_piece()).and_then(pose) {
            let centre = scene.bounds().centre();
            let shift = lens.to_screen(centre + pose.offset) - lens.to_screen(centre);
            lens = lens.adjusted(lens.to_screen(centre), pose.scale, shift);
            opacity *= pose.opacity;
        }
        let look = self.look;
        for item in scene.items() {
            match item {
                Item::Shape(shape)
                    if shape.is_solid() && !lens.rect(shape.bounds()).intersects(look.area) => {}
                Item::Shape(shape) if let Some(image) = shape.image() => {
                    let mut mesh = Mesh::default();
                    shape.add_to_mesh(
                        look.theme,
                        look.pixel(),
                        &mut Sink { mesh: &mut mesh, lens, opacity },
                    );
                    self.layers.push(Layer::Image(
                        mesh,
                        image,
                        shape.picture_corners().map(|at| lens.to_screen(at)),
                    ));
                }
                Item::Shape(shape) => {
                    shape.add_to_mesh(look.theme, look.pixel(), &mut self.sink(lens, opacity))
                }
                Item::Label(label) => self.layers.push(Layer::Label(label.clone(), lens, opacity)),
                Item::Group(group) => self.add_scene(group, lens, opacity, pose),
                _ => {}
            }
        }
    }

    pub(crate) fn paint(&self, painter: &Painter) {
        for layer in &self.layers {
            match layer {
                Layer::Mesh(mesh) => drop(painter.add(egui::Shape::Mesh(mesh.clone()))),
                Layer::Image(mesh, image, corners) => {
                    textures::paint(painter, mesh.clone(), *image, *corners)
                }
                Layer::Label(label, lens, opacity) => {
                    self.paint_label(painter, label, lens.to_screen(label.at), *opacity)
                }
            }
        }
    }

    fn paint_label(&self, painter: &Painter, label: &Label, at: Pos2, opacity: f32) {
        // Few distinct sizes keep the glyph atlas small while the board is zoomed.
        let size = ((label.size * self.look.lens.scale * 2.0).round() / 2.0).min(120.0);
        if size < SMALLEST_TEXT {
            return;
        }
        let paint =
            |colour: Colour| theme::from_rgba(colour.opacity(opacity).rgba(self.look.theme));
        let font = if label.is_monospace {
            egui::FontId::monospace(size)
        } else {
            theme::font(size, label.is_bold)
        };
        let galley = painter.layout_no_wrap(label.text.clone(), font, egui::Color32::PLACEHOLDER);
        let anchor = match label.anchor {
            Anchor::Left => Align2::LEFT_CENTER,
            Anchor::Centre => Align2::CENTER_CENTER,
            Anchor::Right => Align2::RIGHT_CENTER,
        };
        let corner = anchor.anchor_size(at, galley.size()).min;
        for (halo, step) in label.halo.iter().flat_map(|&halo| (0..8).map(move |step| (halo, step)))
        {
            let offset =
                Vec2::angled(step as f32 * std::f32::consts::FRAC_PI_4) * (size / 9.0).max(1.0);
            painter.galley(corner + offset, galley.clone(), paint(halo));
        }
        painter.galley(corner, galley, paint(label.colour));
    }
}

/// A [`Picture`] that is tessellated again only when its place or the theme changes.
pub(crate) struct Illustration {
    picture: Picture,
    drawing: Option<Drawing>,
}

impl Illustration {
    pub(crate) fn new(picture: Picture) -> Self {
        Self { picture, drawing: None }
    }

    pub(crate) fn paint(&mut self, ui: &Ui, area: Rect) {
        if !ui.is_rect_visible(area) {
            return;
        }
        let look = Look::of(ui, Lens::fitting(self.picture.scene.frame(), area), area);
        self.drawing.take_if(|drawing| drawing.look != look);
        let painter = ui.painter_at(area);
        painter.rect_filled(area, 0, theme::colour(ui, self.picture.background));
        self.drawing
            .get_or_insert_with(|| Drawing::still(&self.picture.scene, look))
            .paint(&painter);
    }
}
