//! Playing through the system's own mixer, on Windows and macOS.

use std::time::Duration;

use anyhow::{Context, Result};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

/// The time that the device is given to play what it has been handed.
const LATENCY: Duration = Duration::from_millis(80);

/// Plays the samples that `synthesize` makes for a rate, and waits until they are heard.
pub(super) fn play(synthesize: impl FnOnce(u32) -> Vec<f32>) -> Result<()> {
    let device = cpal::default_host().default_output_device().context("there is no speaker")?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let (channels, mut samples) =
        (usize::from(config.channels), synthesize(config.sample_rate).into_iter());
    let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(config.sample_rate));
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        buffer
            .chunks_mut(channels)
            .for_each(|frame| frame.fill(samples.next().unwrap_or_default()));
    };
    let stream = device.build_output_stream(config, fill, drop, None)?;
    stream.play()?;
    std::thread::sleep(length + LATENCY);
    Ok(())
}
