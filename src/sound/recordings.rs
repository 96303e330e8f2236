//! Puts decoded voices and music into their store, and reads stretches of them back.

use std::io::{self, Read, SeekFrom};

use super::{Meter, RATE, Stereo, amplitude};
use crate::scenario::{Recordings, Track, smooth};

/// The loudness to which every recording is brought, in LUFS. The knocks are made to go with it.
const SPEECH_LOUDNESS: f32 = -19.0;

/// A recording that would need more decibels than this is mostly noise.
const MOST_GAIN: f32 = 30.0;

/// Each end is faded over this many samples, so that a rough cut and a loop's seam don't click.
const EDGE: f32 = RATE as f32 * 0.004;

/// A side with less than this share of the other's energy, which is 20 dB, is a microphone that was not plugged in.
const SILENT_SIDE: f64 = 0.01;

/// What a second speaker adds to the loudness, in decibels.
const SECOND_SPEAKER: f32 = 3.01;

const BYTES_PER_SAMPLE: u64 = 4;

/// A recording is copied this many bytes at a time.
const BLOCK_BYTES: u64 = 1 << 16;

/// The magnitude of the loudest 16-bit sample.
const FULL_SCALE: f32 = 32768.0;

fn decode(bytes: &[u8]) -> Vec<Stereo> {
    let side = |bytes: [u8; 2]| f32::from(i16::from_le_bytes(bytes)) / FULL_SCALE;
    bytes.as_chunks().0.iter().map(|&[a, b, c, d]| [side([a, b]), side([c, d])]).collect()
}

/// Copies little-endian 16-bit stereo into the store, and measures it on the way.
pub(crate) fn record(recordings: &Recordings, mut samples: impl Read) -> io::Result<Track> {
    let mut store = recordings.store.lock().map_err(|_| io::Error::other(say!("sample-store-broken")))?;
    let first = store.seek(SeekFrom::End(0))? / BYTES_PER_SAMPLE;
    let mut length = 0;
    let mut meter = Meter::new();
    let mut bytes = Vec::new();
    let mut energy = [0.0; 2];
    while samples.by_ref().take(BLOCK_BYTES).read_to_end(&mut bytes)? > 0 {
        let block = decode(&bytes);
        store.write_all(&bytes[..block.len() * BYTES_PER_SAMPLE as usize])?;
        meter.add(&block);
        for [left, right] in &block {
            energy[0] += f64::from(left * left);
            energy[1] += f64::from(right * right);
        }
        length += block.len() as u64;
        bytes.clear();
    }
    let only_side = (0..2).find(|&side| energy[1 - side] < energy[side] * SILENT_SIDE);
    let doubling = if only_side.is_some() { SECOND_SPEAKER } else { 0.0 };
    let gain = meter.loudness().map_or(0.0, |loudness| (SPEECH_LOUDNESS - loudness - doubling).min(MOST_GAIN));
    Ok(Track { first, length, gain: amplitude(gain), sides: only_side.map_or([0, 1], |side| [side, side]) })
}

/// Adds a track to `samples`, from its sample `from` on, as far as either goes. Returns how many that was.
pub(super) fn add_track(samples: &mut [Stereo], recordings: &Recordings, track: Track, from: u64, level: f32) -> usize {
    let count = track.length.saturating_sub(from).min(samples.len() as u64);
    let mut bytes = vec![0; (count * BYTES_PER_SAMPLE) as usize];
    if let Ok(mut store) = recordings.store.lock() {
        // The store is our own, and was written whole. If it fails all the same, the stretch is silent.
        let _ = store
            .seek(SeekFrom::Start((track.first + from) * BYTES_PER_SAMPLE))
            .and_then(|_| store.read_exact(&mut bytes));
    }
    for ((sum, sample), index) in samples.iter_mut().zip(decode(&bytes)).zip(from..) {
        let from_nearer_end = index.min(track.length - 1 - index);
        let gain = level * track.gain * smooth(from_nearer_end as f32 / EDGE);
        let [left, right] = track.sides.map(|side| gain * sample[side]);
        *sum = [sum[0] + left, sum[1] + right];
    }
    count as usize
}
