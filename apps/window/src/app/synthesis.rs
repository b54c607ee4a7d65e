//! Each sound as a few struck notes: sine waves that die away.

use std::f32::consts::TAU;

use parlour_game_view::Sound;

/// The loudest that any sound gets at full volume, where 1 would clip.
const PEAK: f32 = 0.4;

/// The seconds for which a note rises, or it would click.
const ATTACK: f32 = 0.002;

/// A note is cut off after this multiple of its decay time, when it has fallen by 60 dB.
const DECAYS: f32 = 7.0;

/// A material's overtones: each one's multiple of the pitch, and its loudness.
type Timbre = [(f32, f32); 3];

const WOOD: Timbre = [(1.0, 1.0), (2.3, 0.5), (4.1, 0.25)];
const METAL: Timbre = [(1.0, 1.0), (2.76, 0.3), (5.4, 0.08)];
const SOFT: Timbre = [(1.0, 1.0), (2.0, 0.2), (3.0, 0.06)];

/// The material, the seconds in which a note falls to 1/e, its loudness, and each note's start and pitch.
fn score(sound: Sound) -> (Timbre, f32, f32, &'static [(f32, f32)]) {
    match sound {
        Sound::Dice => {
            (WOOD, 0.007, 0.55, &[(0.0, 1150.0), (0.045, 1400.0), (0.1, 980.0), (0.135, 1270.0)])
        }
        Sound::Coins => {
            (METAL, 0.05, 0.5, &[(0.0, 2090.0), (0.07, 2640.0), (0.13, 2350.0), (0.21, 3140.0)])
        }
        Sound::Gavel => (WOOD, 0.022, 1.0, &[(0.0, 230.0), (0.16, 215.0)]),
        Sound::Bell => (METAL, 0.09, 0.55, &[(0.0, 880.0)]),
        Sound::Win => {
            (SOFT, 0.11, 0.7, &[(0.0, 523.3), (0.11, 659.3), (0.22, 784.0), (0.33, 1046.5)])
        }
        Sound::Loss => (SOFT, 0.11, 0.6, &[(0.0, 392.0), (0.18, 311.1)]),
        _ => (WOOD, 0.012, 0.75, &[(0.0, 440.0)]),
    }
}

/// One channel of `sound`, with `rate` samples a second. `volume` is from 0 to 1.
pub(crate) fn samples(sound: Sound, volume: f32, rate: u32) -> Vec<f32> {
    let (timbre, decay, loudness, notes) = score(sound);
    let note = |age: f32, pitch: f32| {
        // Higher overtones die sooner.
        let overtone = |&(multiple, level): &(f32, f32)| {
            level * (TAU * pitch * multiple * age).sin() * (-age * multiple.sqrt() / decay).exp()
        };
        (age / ATTACK).min(1.0) * timbre.iter().map(overtone).sum::<f32>()
    };
    let at = |index: usize| {
        let time = index as f32 / rate as f32;
        notes
            .iter()
            .filter(|&&(start, _)| start <= time)
            .map(|&(start, pitch)| note(time - start, pitch))
            .sum()
    };
    let seconds = notes[notes.len() - 1].0 + DECAYS * decay;
    let wave: Vec<f32> = (0..(seconds * rate as f32) as usize).map(at).collect();
    // The ear hears ratios, so the volume is squared.
    let gain = PEAK * loudness * volume.powi(2)
        / wave.iter().fold(f32::MIN_POSITIVE, |peak, it| it.abs().max(peak));
    wave.into_iter().map(|sample| sample * gain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_quiet_and_ends_in_silence() {
        use Sound::*;
        for sound in [Piece, Dice, Coins, Gavel, Bell, Win, Loss] {
            let wave = samples(sound, 1.0, 48_000);
            let peak = |wave: &[f32]| wave.iter().fold(0.0, |peak: f32, it| it.abs().max(peak));
            assert!(
                wave.len() < 60_000 && (0.15..=PEAK + 1e-6).contains(&peak(&wave)),
                "{sound:?}"
            );
            assert!(wave[0] == 0.0 && peak(&wave[wave.len() - 50..]) < 0.002, "{sound:?}");
            assert!((peak(&samples(sound, 0.5, 48_000)) * 4.0 - peak(&wave)).abs() < 1e-4);
        }
    }
}
