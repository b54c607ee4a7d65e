//! An author's pictures as textures, each decoded once for a size.

use anyhow::{Context as _, Result};
use egui::{
    Align2, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use parlour_game_view::Image;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use crate::widgets::theme;

/// The fewest and the most pixels along a side of an SVG's texture.
const SIDES: (usize, usize) = (32, 4096);

/// Paints all of `image` in `rect`.
pub(crate) fn paint_image(painter: &Painter, image: Image, rect: Rect) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, egui::Color32::WHITE);
    paint(painter, mesh, image, [rect.left_top(), rect.right_top(), rect.left_bottom()]);
}

/// Paints `mesh` with `image`, whose top left, top right and bottom left are at `corners`, or says there why that cannot be done.
pub(super) fn paint(painter: &Painter, mut mesh: Mesh, image: Image, corners: [Pos2; 3]) {
    let [across, down] = [corners[1] - corners[0], corners[2] - corners[0]];
    let size = vec2(across.length(), down.length());
    match texture(painter.ctx(), image, size * painter.pixels_per_point()) {
        Ok(texture) => {
            mesh.texture_id = texture.id();
            for vertex in &mut mesh.vertices {
                let share = |side: Vec2| (vertex.pos - corners[0]).dot(side) / side.length_sq();
                vertex.uv = pos2(share(across), share(down));
            }
            painter.add(mesh);
        }
        Err(cause) => {
            painter.add(mesh);
            let font = theme::font(theme::SMALL_SIZE, false);
            painter.text(
                corners[1].lerp(corners[2], 0.5),
                Align2::CENTER_CENTER,
                cause,
                font,
                egui::Color32::DARK_RED,
            );
        }
    }
}

fn texture(ctx: &Context, image: Image, pixels: Vec2) -> Result<TextureHandle, String> {
    let most = ctx.input(|input| input.max_texture_side);
    // Sizes double, so that zooming draws an SVG only a few times.
    let side = |pixels: f32| {
        (pixels as usize).clamp(SIDES.0, SIDES.1).next_power_of_two().min(most) as u32
    };
    let size = image.is_svg().then(|| [pixels.x, pixels.y].map(side));
    let id = Id::unique((image.bytes().as_ptr().addr(), image.bytes().len(), size));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        let texture =
            decode(image, size, most).map(|pixels| ctx.load_texture("picture", pixels, options));
        let texture = texture.map_err(|error| format!("{error:#}"));
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// An SVG is given its `size`.
fn decode(image: Image, size: Option<[u32; 2]>, most: usize) -> Result<ColorImage> {
    let pixmap = match size {
        None => Pixmap::decode_png(image.bytes()).context("this is no PNG")?,
        Some([width, height]) => {
            let tree = Tree::from_data(image.bytes(), &Options::default(), &Default::default())
                .context("this is no SVG")?;
            let mut pixmap = Pixmap::new(width, height).context("the picture has no size")?;
            let scale = Transform::from_scale(
                width as f32 / tree.size().width(),
                height as f32 / tree.size().height(),
            );
            resvg::render(&tree, scale, &mut pixmap.as_mut());
            pixmap
        }
    };
    let size = [pixmap.width() as usize, pixmap.height() as usize];
    anyhow::ensure!(
        size[0].max(size[1]) <= most,
        "a picture has at most {most} pixels along a side here"
    );
    Ok(ColorImage::from_rgba_premultiplied(size, pixmap.data()))
}

#[cfg(test)]
mod tests {
    use egui::Color32;

    use super::*;

    #[test]
    fn both_kinds_are_decoded_and_anything_else_says_why_not() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="1" height="1" fill="red"/></svg>"#;
        let drawn = decode(Image::svg(svg), Some([32, 32]), 2048).unwrap();
        assert_eq!([drawn[(3, 30)], drawn[(30, 3)]], [Color32::RED, Color32::TRANSPARENT]);

        let icon = Image::png(include_bytes!("../../assets/parlour.png"));
        let [side, _] = decode(icon, None, 2048).unwrap().size;
        let refusal = |image, size, most| decode(image, size, most).unwrap_err().to_string();
        assert_eq!(
            refusal(icon, None, side - 1),
            format!("a picture has at most {} pixels along a side here", side - 1)
        );
        assert_eq!(refusal(Image::png(b"GIF89a"), None, 2048), "this is no PNG");
        assert_eq!(refusal(Image::svg("<svg"), Some([32, 32]), 2048), "this is no SVG");
    }
}
