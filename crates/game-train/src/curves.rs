//! A picture of how a run has gone.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::{Generation, Loss};

const SIZE: (u32, u32) = (1000, 720);

/// A longer run is averaged down to about this many points.
const POINTS: usize = 150;

/// The first share of a run is left out of the losses, whose later changes it would dwarf.
const SKIPPED_SHARE: f64 = 0.03;

type Part = fn(Loss) -> f32;
type Curve<'a> = (&'a str, &'a dyn Fn(&Generation) -> Option<f64>);

/// The rating and the losses of `generations` by their core-hours, as SVG.
pub(crate) fn draw(generations: &[Generation]) -> Result<String> {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
    page.fill(&WHITE)?;
    let panels = page.split_evenly((2, 2));
    plot(&panels[0], "Rating, in Elo", generations, &[("", &|it| Some(it.rating))])?;
    let start = generations.last().map_or(0.0, |last| last.hours * SKIPPED_SHARE);
    let later = &generations[generations.partition_point(|it| it.hours < start)..];
    let parts: [(&str, Part); 3] = [
        ("Value loss", |it| it.value),
        ("Policy loss", |it| it.policy),
        ("Auxiliary loss", |it| it.auxiliary),
    ];
    for (panel, (title, part)) in panels[1..].iter().zip(parts) {
        let of = |loss: Option<Loss>| loss.map(part).filter(|&it| it != 0.0).map(f64::from);
        let held_out: Curve = ("Games held out", &|it| of(it.held_out));
        plot(panel, title, later, &[held_out, ("Games learned from", &|it| of(it.learned))])?;
    }
    page.present()?;
    drop((page, panels));
    Ok(svg)
}

fn plot(
    panel: &DrawingArea<SVGBackend<'_>, Shift>,
    title: &str,
    generations: &[Generation],
    curves: &[Curve<'_>],
) -> Result<()> {
    let lines: Vec<_> = curves.iter().map(|curve| points(generations, curve.1)).collect();
    let all = || lines.iter().flatten();
    let Some(hours) = all().map(|point| point.0).reduce(f64::max) else { return Ok(()) };
    let low = all().map(|point| point.1).fold(f64::MAX, f64::min);
    let high = all().map(|point| point.1).fold(f64::MIN, f64::max);
    let margin = (high - low).max(1e-6) / 20.0;
    let mut chart = ChartBuilder::on(panel)
        .caption(title, ("sans-serif", 20))
        .margin(15)
        .x_label_area_size(40)
        .y_label_area_size(60)
        .build_cartesian_2d(0.0..hours.max(1e-6), low - margin..high + margin)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_labels(6)
        .y_labels(8)
        .x_desc("Core-hours")
        .draw()?;
    let colours = [RGBColor(0, 114, 178), RGBColor(230, 159, 0)];
    for ((line, (name, _)), colour) in lines.into_iter().zip(curves).zip(colours) {
        let style = colour.stroke_width(2);
        let key = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style);
        chart.draw_series(LineSeries::new(line, style))?.label(*name).legend(key);
    }
    if curves.len() > 1 {
        let mut labels = chart.configure_series_labels();
        labels.position(SeriesLabelPosition::UpperRight).background_style(WHITE.mix(0.8)).draw()?;
    }
    Ok(())
}

fn points(
    generations: &[Generation],
    value: &dyn Fn(&Generation) -> Option<f64>,
) -> Vec<(f64, f64)> {
    let point = |it: &Generation| Some((it.hours, value(it).filter(|it| it.is_finite())?));
    let all: Vec<_> = generations.iter().filter_map(point).collect();
    let mean = |chunk: &[(f64, f64)]| {
        let count = chunk.len() as f64;
        chunk.iter().fold((0.0, 0.0), |(x, y), it| (x + it.0 / count, y + it.1 / count))
    };
    all.chunks(all.len().div_ceil(POINTS).max(1)).map(mean).collect()
}
