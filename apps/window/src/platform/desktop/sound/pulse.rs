//! Playing through PulseAudio, or PipeWire in its place. The client is plain Rust, and needs no library.

use anyhow::Result;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};

const RATE: u32 = 44_100;

/// The bytes of 60 ms. The server's own choice would delay a sound by up to two seconds.
const BUFFER: u32 = RATE * 60 / 1000 * size_of::<f32>() as u32;

/// Plays the samples that `synthesize` makes for a rate, and waits until they are heard.
pub(super) fn play(synthesize: impl FnOnce(u32) -> Vec<f32>) -> Result<()> {
    let client = Client::from_env(c"Parlour")?;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let mut bytes = synthesize(RATE).into_iter().flat_map(f32::to_le_bytes);
    let fill = move |buffer: &mut [u8]| {
        buffer.iter_mut().zip(&mut bytes).map(|(slot, byte)| *slot = byte).count()
    };
    let stream =
        pollster::block_on(client.create_playback_stream(params, fill.as_playback_source()))?;
    Ok(pollster::block_on(stream.play_all())?)
}
