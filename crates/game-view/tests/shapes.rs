//! Outlines become the right triangles, and picking follows the painting order.

use parlour_game_view::render::{MeshSink, Rgba, Theme, to_svg};
use parlour_game_view::{
    Bounds, Colour, Image, Label, Outline, Placement, Point, Scene, Shape, point,
};

const ORIGIN: Point = point(0.0, 0.0);

fn area(shape: &Shape) -> f32 {
    shape.triangles().map(|[a, b, c]| (b - a).turned().dot(c - a).abs() / 2.0).sum()
}

fn square(centre: Point, side: f32) -> Outline {
    Outline::rectangle(Bounds::centred(centre, point(side, side)))
}

#[test]
fn a_hex_is_six_triangles() {
    let hex = Outline::regular(ORIGIN, 1.0, 6).fill(Colour::WHITE);
    assert_eq!(hex.triangles().count(), 6);
    assert!((area(&hex) - 2.598).abs() < 1e-3);
}

#[test]
fn a_concave_outline_is_filled_only_inside_whichever_way_it_runs() {
    let corners = [(0.0, 0.0), (2.0, 0.0), (2.0, 1.0), (1.0, 1.0), (1.0, 2.0), (0.0, 2.0)]
        .map(|(x, y)| point(x, y));
    for outline in [Outline::polygon(corners), Outline::polygon(corners.into_iter().rev())] {
        let shape = outline.fill(Colour::WHITE);
        assert!((area(&shape) - 3.0).abs() < 1e-5);
        assert!(shape.contains(point(0.5, 1.5)) && !shape.contains(point(1.5, 1.5)));
    }
}

#[test]
fn a_stroke_covers_its_width_and_no_more() {
    let line = Outline::line([ORIGIN, point(4.0, 0.0), point(4.0, 4.0)]).stroke(1.0, Colour::BLACK);
    assert!(
        [point(2.0, 0.45), point(2.0, -0.45), point(4.4, 2.0), point(-0.4, 0.0)]
            .iter()
            .all(|&at| line.contains(at))
    );
    assert!(
        [point(2.0, 0.55), point(3.0, 3.0), point(-0.45, 0.45)]
            .iter()
            .all(|&at| !line.contains(at))
    );
    assert!((area(&square(ORIGIN, 4.0).stroke(1.0, Colour::BLACK)) - 16.0).abs() < 1e-4);
}

#[test]
fn outlines_with_too_few_points_are_empty() {
    for points in [&[][..], &[ORIGIN], &[ORIGIN, ORIGIN]] {
        let outline = Outline::polygon(points.iter().copied()).rounded(0.2);
        assert_eq!(
            area(&outline.fill(Colour::WHITE)) + area(&outline.stroke(1.0, Colour::WHITE)),
            0.0
        );
    }
}

#[test]
fn the_topmost_entity_is_picked_through_shadows_and_decoration() {
    let scene = Scene::new()
        .with(Scene::of("under").with(square(ORIGIN, 4.0).fill(Colour::WHITE)))
        .with(
            Scene::of("over")
                .with(square(ORIGIN, 3.0).shadow(0.1))
                .with(square(ORIGIN, 1.0).fill(Colour::CLEAR)),
        )
        .with(square(ORIGIN, 9.0).fill(Colour::BLACK));
    assert_eq!(
        [0.0, 1.0, 3.0].map(|x| scene.pick(point(x, 0.0))),
        [Some("over"), Some("under"), None]
    );
}

#[derive(Default)]
struct Vertices(Vec<(Point, Rgba)>);

impl MeshSink for Vertices {
    fn vertex_count(&self) -> u32 {
        self.0.len() as u32
    }

    fn vertex(&mut self, at: Point, colour: Rgba) {
        self.0.push((at, colour));
    }

    fn triangle(&mut self, corners: [u32; 3]) {
        assert!(corners.iter().all(|&corner| corner < self.vertex_count()));
    }
}

#[test]
fn an_edge_fades_outward_over_one_pixel() {
    let mut mesh = Vertices::default();
    square(ORIGIN, 2.0).fill(Colour::WHITE).add_to_mesh(Theme::Light, 0.1, &mut mesh);
    let reach = |alpha| {
        Bounds::around(mesh.0.iter().filter(|(_, colour)| colour[3] == alpha).map(|(at, _)| *at))
            .max
            .x
    };
    assert!((reach(255) - 0.95).abs() < 1e-5 && (reach(0) - 1.05).abs() < 1e-5);
}

#[test]
fn text_stays_text_in_a_picture() {
    let scene: Scene<()> = Scene::new()
        .with(square(ORIGIN, 2.0).fill(Colour::WHITE))
        .with(Label::new("<b>&", ORIGIN, 0.5));
    assert!(to_svg(&scene, Colour::TABLE, Theme::Light).contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn an_image_is_exported_inside_the_picture_and_clipped_to_its_shape() {
    let token: Scene<()> = Scene::new().with(Outline::circle(ORIGIN, 1.0).fill(Image::png(b"PNG")));
    let svg = to_svg(&token, Colour::TABLE, Theme::Light);
    assert!(
        svg.contains("</clipPath><g clip-path=") && svg.contains("data:image/png;base64,UE5H"),
        "{svg}"
    );
}

#[test]
fn a_picture_turns_with_its_scene() {
    let tile: Scene<()> = Scene::new().with(square(ORIGIN, 2.0).fill(Image::png(b"PNG")));
    let turned = tile.placed(Placement::at(point(5.0, 0.0)).turned(0.25));
    let corners =
        turned.silhouette().unwrap().picture_corners().map(|at| [at.x, at.y].map(f32::round));
    assert_eq!(corners, [[6.0, -1.0], [6.0, 1.0], [4.0, -1.0]]);
    assert!(to_svg(&turned, Colour::TABLE, Theme::Light).contains("0.0000 1.0000 -1.0000"));
}
