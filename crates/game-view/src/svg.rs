//! A scene as an SVG picture.

use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::render::Theme;
use crate::{Anchor, Colour, Image, Item, Label, Paint, Point, Scene, Shape};

/// The picture's longer side, in pixels.
const LONGER_SIDE: f32 = 1280.0;

/// The [frame](Scene::frame) of `scene` on `background`, as the text of an SVG file.
pub fn to_svg<E>(scene: &Scene<E>, background: Colour, theme: Theme) -> String {
    let size = scene.frame().size();
    let scale = LONGER_SIDE / size.x.max(size.y);
    let mut svg = Svg { text: String::new(), theme, scale, definitions: 0 };
    svg.document(scene, background).expect("writing to a string cannot fail");
    svg.text
}

/// Everything is written in pixels, since viewers draw tiny font sizes badly.
struct Svg {
    text: String,
    theme: Theme,
    scale: f32,
    definitions: usize,
}

impl Svg {
    fn document<E>(&mut self, scene: &Scene<E>, background: Colour) -> fmt::Result {
        let (min, size) = (scene.frame().min * self.scale, scene.frame().size() * self.scale);
        let (x, y, width, height) = (min.x, min.y, size.x, size.y);
        let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
        let fill = self.colour("fill", background);
        writeln!(
            self.text,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{x:.0} {y:.0} {width:.0} {height:.0}" xml:space="preserve" stroke="none" font-family="'Noto Sans', sans-serif">
<rect x="{x:.0}" y="{y:.0}" {size} {fill}/>"#
        )?;
        self.scene(scene)?;
        writeln!(self.text, "</svg>")
    }

    fn scene<E>(&mut self, scene: &Scene<E>) -> fmt::Result {
        scene.items().iter().try_for_each(|item| match item {
            Item::Shape(shape) if shape.paint == Colour::CLEAR.into() => Ok(()),
            Item::Shape(shape) => self.shape(shape),
            Item::Label(label) => self.label(label),
            Item::Group(group) => self.scene(group),
        })
    }

    fn shape(&mut self, shape: &Shape) -> fmt::Result {
        // Gradients here are subtle, and some viewers paint them black, so each becomes its average.
        let colour = match shape.paint {
            Paint::Solid(colour) => colour,
            Paint::Downward(from, to) | Paint::Outward(from, to) => from.mix(to, 0.5),
            Paint::Image(image) => return self.image(shape, image),
        };
        let mut style = self.colour("fill", colour);
        if !shape.is_solid() {
            let (id, deviation) = (self.next_id(), shape.blur * self.scale / 3.0);
            writeln!(
                self.text,
                r#"<filter id="{id}" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="{deviation:.1}"/></filter>"#
            )?;
            write!(style, r#" filter="url(#{id})""#)?;
        }
        self.path(shape, &style)
    }

    fn image(&mut self, shape: &Shape, image: Image) -> fmt::Result {
        let id = self.next_id();
        writeln!(self.text, r#"<clipPath id="{id}">"#)?;
        self.path(shape, "")?;
        let [corner, right, bottom] = shape.picture_corners().map(|at| at * self.scale);
        let (width, height) = ((right - corner).length(), (bottom - corner).length());
        let (Point { x, y }, Point { x: cos, y: sin }) = (corner, (right - corner).unit());
        let kind = if image.is_svg() { "svg+xml" } else { "png" };
        let data = BASE64_STANDARD.encode(image.bytes());
        writeln!(
            self.text,
            r#"</clipPath><g clip-path="url(#{id})"><image transform="matrix({cos:.4} {sin:.4} {:.4} {cos:.4} {x:.1} {y:.1})" width="{width:.1}" height="{height:.1}" preserveAspectRatio="none" href="data:image/{kind};base64,{data}"/></g>"#,
            -sin
        )
    }

    fn path(&mut self, shape: &Shape, style: &str) -> fmt::Result {
        write!(self.text, r#"<path {style} d=""#)?;
        for edge in &shape.geometry.loops {
            self.text.push('M');
            for index in edge.clone() {
                let grown = shape.geometry.normals[index] * (shape.blur * 0.35);
                let at = (shape.geometry.points[index] + grown) * self.scale;
                write!(self.text, "{:.1} {:.1} ", at.x, at.y)?;
            }
            self.text.push('Z');
        }
        writeln!(self.text, r#""/>"#)
    }

    fn label(&mut self, label: &Label) -> fmt::Result {
        let (at, size) = (label.at * self.scale, label.size * self.scale);
        let (x, baseline) = (at.x, at.y + size * 0.36);
        let anchor = match label.anchor {
            Anchor::Left => "start",
            Anchor::Centre => "middle",
            Anchor::Right => "end",
        };
        let font = match (label.is_monospace, label.is_bold) {
            (true, _) => r#" font-family="monospace""#,
            (_, true) => r#" font-weight="bold""#,
            _ => "",
        };
        let text = parlour_game_core::text::printable(&label.text);
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let halo = label.halo.map(|halo| {
            let stroke = self.colour("stroke", halo);
            format!(r#"{stroke} stroke-width="{:.1}" stroke-linejoin="round""#, size / 4.0)
        });
        for style in halo.into_iter().chain([self.colour("fill", label.colour)]) {
            writeln!(
                self.text,
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}"{font} text-anchor="{anchor}" {style}>{text}</text>"#
            )?;
        }
        Ok(())
    }

    fn colour(&self, attribute: &str, colour: Colour) -> String {
        let [red, green, blue, alpha] = colour.rgba(self.theme);
        let opaque = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
        match alpha {
            u8::MAX => opaque,
            _ => format!(r#"{opaque} {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0),
        }
    }

    fn next_id(&mut self) -> String {
        self.definitions += 1;
        format!("d{}", self.definitions)
    }
}
